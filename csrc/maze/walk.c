// The portable kernel of day 10: walks the loop, and adds up its area on the way.
//
// A step south at column x has x squares to its west, and a step north takes as many away again.
// Around a closed loop only the squares inside remain, so nothing is marked or filled.
#include "maze/walk.h"

#include "maze/reader.h"

void walk(const struct grid *grid, struct path *path, size_t steps) {
    struct path now = *path;
    while (now.ending == STILL_GOING && steps--) {
        struct position next = neighbour(now.at, now.heading);
        if (next.row >= grid->height || next.column >= grid->width) {
            now.ending = LEFT_THE_GRID;
            break;
        }
        unsigned exits = EXITS[tile_at(grid, next)], entrance = opposite(now.heading);
        if (next.row == now.origin.row && next.column == now.origin.column) {
            now.ending = CLOSED;
        } else if (exits & entrance) {
            now.heading = exits ^ entrance;
        } else {
            now.ending = BLOCKED;
            break;
        }
        now.area += ((int64_t)next.row - (int64_t)now.at.row) * (int64_t)next.column;
        now.length++;
        now.at = next;
    }
    *path = now;
}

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
            walk(grid, &path, EFFORT_BETWEEN_CHECKS);
            if (path.ending != STILL_GOING)
                break;
            if (should_stop(job, EFFORT_BETWEEN_CHECKS))
                return INTERRUPTED;
        }
        if (path.ending != CLOSED) {
            longest = path.length > longest.length ? path : longest;
        } else if (loop->length) {
            return fail_at_tile(job, text, grid->start,
                                "two loops run through S, so the answers are ambiguous");
        } else {
            unsigned back = opposite(path.heading);
            *loop = (struct loop){path.length, area_within(&path), heading | back,
                                  path.area > 0 ? heading : back};
        }
    }
    return loop->length ? DONE : explain_open_loop(job, text, &longest);
}
