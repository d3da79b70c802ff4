import sys

from aoc23._cli import main

if __name__ == "__main__":
    sys.exit(main())
