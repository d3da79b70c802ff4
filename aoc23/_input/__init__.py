"""From any source to the core: source → chunks of bytes → UTF-8 blocks → answers."""
