"""Runs a solver and reads its answer. It knows nothing of either day."""
