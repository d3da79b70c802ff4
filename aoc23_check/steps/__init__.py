"""Finds an input on which a solver fails, shrinks it, and works out why it fails."""
