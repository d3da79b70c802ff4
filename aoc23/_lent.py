"""All that the debugger uses of this package, beyond its public names."""

from aoc23._chart import EAST as EAST
from aoc23._chart import EXITS as EXITS
from aoc23._chart import NORTH as NORTH
from aoc23._chart import SOUTH as SOUTH
from aoc23._chart import WEST as WEST
from aoc23._chart import around as around
from aoc23._cli.saving import saving as saving
from aoc23._cli.solving import complain_of as complain_of
from aoc23._cli.streams import CommandError as CommandError
from aoc23._cli.streams import complain as complain
from aoc23._cli.streams import say as say
from aoc23._cli.streams import wants_color as wants_color
from aoc23._errors import checked_day as checked_day
from aoc23._errors import whole_number as whole_number
from aoc23._input.sources import encoding_of as encoding_of
from aoc23._text import clipped as clipped
from aoc23._text import count_of as count_of
from aoc23._text import printable as printable
from aoc23._views.html import figure as figure
