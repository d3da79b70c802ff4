"""In a watched run, a command finds this folder first on its PYTHONPATH."""
