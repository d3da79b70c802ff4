from aoc23_check.report.result import Failure as Failure
