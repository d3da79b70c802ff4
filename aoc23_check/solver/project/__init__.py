"""Makes a throwaway copy of the user's project, and gets each input into it."""
