"""Learns where a solver gives its answers, and judges its runs by them."""
