// A kernel is a quicker way to the reference's result, for the inputs that it can vouch for. The
// reference is each day's general reader, with the walk for day 10.
#ifndef AOC23_KERNEL_H
#define AOC23_KERNEL_H

#include "common/job.h"

struct columns;
struct loop;
struct planes;
struct tally;
struct wide;

struct kernel {
    const char *name;
    // Day 7, as cards/clean.h and cards/sort.h describe them. The last two may be NULL.
    size_t (*read_clean)(struct span text, const struct tally *tally, struct columns *columns);
    void (*counts_to_places)(uint32_t *counts);
    void (*sum_by_network)(const struct columns *hands, struct wide *totals);
    // Day 10, as maze/planes/planes.h does.
    enum status (*run_steps)(struct job *job, struct planes *planes, struct loop *loop);
};

extern const struct kernel AVX512_KERNEL, AVX2_KERNEL, NEON_KERNEL, PORTABLE_KERNEL;

#endif
