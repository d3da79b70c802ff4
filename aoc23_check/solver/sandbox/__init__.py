"""Keeps a solver off the network, and away from every file outside the scratch folder.

It guards against accidents in the user's own program, and would not hold a hostile one. `system`
holds any solver by means of the operating system. Where that has no sandbox, `audit` holds the
process of a function or a notebook.
"""
