"""The errors that programs catch."""


class AocdError(Exception):
    pass


class PuzzleLockedError(AocdError):
    pass


class PuzzleUnsolvedError(AocdError):
    pass


class DeadTokenError(AocdError):
    pass
