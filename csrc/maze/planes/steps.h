// The three steps in order. A kernel includes this once it has defined:
//
//   STEP                         what stands before each function
//   count_bits, lowest_bit       as in common/bits.h
//   exits_of(block, count, end)  for at least `count` tiles, reading nothing from `end` on
//   WITH_PEXT                    only if it may use pext and pdep
#include "maze/planes/links.h"
#include "maze/planes/measure.h"
#include "maze/planes/prune.h"

STEP enum status run_steps(struct job *job, struct planes *planes, struct loop *loop) {
    enum status status = find_links(job, planes);
    if (status == DONE)
        status = prune_loose_ends(job, planes, &loop->start_exits);
    return status == DONE ? measure_loop(job, planes, loop) : status;
}
