// Tries each way out of S. Exactly one loop must close, or else the input is at fault.
#include "maze/loop.h"

#include <stdlib.h>

#include "maze/reader.h"

enum { STEPS_AT_A_TIME = 1024 };

static enum status explain_open_loop(struct job *job, struct span text,
                                     const struct path *longest) {
    if (longest->length == 0)
        return fail_at_tile(job, text, longest->origin, "there is no loop: no pipe connects to S");
    if (longest->ending == LEFT_THE_GRID)
        return fail_at_tile(job, text, longest->at,
                            "the loop does not close: this {found} leads out of the maze");
    return fail_at_tile(job, text, neighbour(longest->at, longest->heading),
                        "the loop does not close: the pipe from S cannot enter this {found}");
}

enum status find_loop(struct job *job, struct span text, const struct grid *grid,
                      struct loop *loop) {
    *loop = (struct loop){0};
    struct path longest = path_from(grid->start, NORTH);
    for (unsigned heading = NORTH; heading <= WEST; heading <<= 1) {
        if (loop->start_exits & heading)
            continue;
        // Pipes never merge, so a path from S either stops or comes back to S.
        struct path path = path_from(grid->start, heading);
        for (;;) {
            walk(grid, &path, STEPS_AT_A_TIME);
            if (path.ending != STILL_GOING)
                break;
            if (should_stop(job, STEPS_AT_A_TIME))
                return INTERRUPTED;
        }
        if (path.ending != CLOSED) {
            longest = path.length > longest.length ? path : longest;
        } else if (loop->length) {
            return fail_at_tile(job, text, grid->start,
                                "two loops run through S, so the answers are ambiguous");
        } else {
            unsigned back = opposite(path.heading);
            *loop = (struct loop){path.length, (uint64_t)llabs(path.area), heading | back};
        }
    }
    return loop->length ? DONE : explain_open_loop(job, text, &longest);
}
