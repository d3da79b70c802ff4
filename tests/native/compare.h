// The property behind the fuzzers and the native tests: every way to an answer gives the same one.
#ifndef AOC23_COMPARE_H
#define AOC23_COMPARE_H

#include <stdio.h>
#include <stdlib.h>

#include "common/job.h"

#define REQUIRE(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

// Each aborts on any difference, and returns how many bytes the vector kernel answered for.
size_t compare_cards(struct span text);
size_t compare_maze(struct span text);

#endif
