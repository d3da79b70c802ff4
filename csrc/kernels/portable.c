// The kernel for any CPU and any C11 compiler.
#include "cards/clean.h"
#include "common/kernel.h"
#include "maze/planes/planes.h"

const struct kernel PORTABLE_KERNEL = {
    .name = "portable",
    .read_clean = read_clean_by_words,
    .run_steps = run_portable_steps,
};
