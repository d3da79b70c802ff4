// The property behind the fuzzers and the native tests: every way to an answer gives the same one.
#ifndef AOC23_COMPARE_H
#define AOC23_COMPARE_H

#include <stdio.h>
#include <stdlib.h>

#include "common/kernel.h"

#define REQUIRE(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

// Those of this machine, and any that is compiled with plain twins of its instructions; then NULL.
const struct kernel *const *all_kernels(void);

// Each runs every kernel of this machine beside the reference, and aborts on any difference. It
// returns the fewest bytes that any kernel answered for.
size_t compare_cards(struct span text);
size_t compare_maze(struct span text);

#endif
