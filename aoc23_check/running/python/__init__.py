"""Runs a notebook as a command.

`command` is on the side of `check`. The other modules run in a process of their own, which starts
in `main` and reports back through a `record`.
"""
