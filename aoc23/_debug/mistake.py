from aoc23_check.search.mistake import Mistake as Mistake
