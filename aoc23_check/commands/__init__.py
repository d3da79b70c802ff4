"""The debugger's part of the command line."""
