#ifndef AOC23_CHOICE_H
#define AOC23_CHOICE_H

#include "common/kernel.h"

enum { MOST_KERNELS = 3 };

struct machine {
    const struct kernel *kernels[MOST_KERNELS + 1]; // that it can run: the best first, then NULL
    bool has_quick_pext;
};

// This asks the CPU, which is too slow to do for each call.
struct machine this_machine(void);

// For no name, the best. Returns NULL if the machine has no kernel of that name.
const struct kernel *kernel_named(const struct machine *machine, const char *name);

#endif
