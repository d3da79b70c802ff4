"""Keeps a solver off the network, and away from every file outside the scratch folder.

It guards against accidents in the user's own program, and would not hold a hostile one. `system`
holds a command by means of the operating system, and `audit` holds Python code in this process.
"""
