"""Finds the numbers in an outcome, and the place of each answer among them."""
