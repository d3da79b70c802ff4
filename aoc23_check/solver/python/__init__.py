"""Runs a function or a notebook in a Python process of its own.

`command` and `cells` are on the side of `check`. That other process is a fork of the caller, which
begins in `entering`, or a new one, which begins in `main`. It reports some fields of its outcome.
"""
