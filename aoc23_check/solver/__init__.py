"""From an input to an outcome: it runs the user's program, and knows nothing of answers."""
