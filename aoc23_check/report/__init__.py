"""The result of a check, the phrases in which it is told, and its layout."""
