from aoc23 import Failure as Failure
