"""The names that `aoc23` hands on."""

from aoc23_check.cases import Case as Case
from aoc23_check.cases import cases as cases
from aoc23_check.check import check as check
from aoc23_check.diagnose import Diagnosis as Diagnosis
from aoc23_check.diagnose import diagnose as diagnose
from aoc23_check.mistake import Mistake as Mistake
from aoc23_check.report.report import Failure as Failure
from aoc23_check.report.wrong_answer import WrongAnswer as WrongAnswer
