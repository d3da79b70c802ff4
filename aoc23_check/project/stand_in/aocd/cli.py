"""The command `aocd`, as in `aocd 7 2023 > input.txt`."""

from .get import get_data


def main() -> None:
    print(get_data())
