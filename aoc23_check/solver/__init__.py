"""Runs a solver on one input after another. It knows nothing of answers."""
