"""A command finds this folder first on its PYTHONPATH, so its `import aocd` passes our guard."""
