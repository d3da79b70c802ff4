from aoc23 import Mistake as Mistake
