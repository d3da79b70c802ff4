"""Help in finding the bug in someone's own solver. It is imported on first use.

docs/architecture.md defines its eight concepts, and follows one check through them. Data goes one
way, and no import goes against it:

    request > solver/ > reading/ > trial > finding > cards/, maze/ > steps/ > report/ > check
"""
