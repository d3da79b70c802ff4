// The module's functions. aoc23/_core.pyi has their signatures.
#ifndef AOC23_FUNCTIONS_H
#define AOC23_FUNCTIONS_H

#include "binding/call.h"

extern PyMethodDef cards_functions[], lines_functions[], maze_functions[];

#endif
