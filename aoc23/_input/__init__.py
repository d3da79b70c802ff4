"""From any source to the core: decoding, blocks, titles and guesses at wrong files."""
