"""Runs a function or a notebook in a Python of its own.

`command`, `sending` and `cells` are on the side of `check`. The other modules run in that other
process, which starts in `main` and reports back some fields of its outcome, as JSON.
"""
