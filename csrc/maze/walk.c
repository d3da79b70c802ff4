// The reference for day 10: walks the loop, and adds up its area by the shoelace formula.
//
// A step south at column x has x squares to its west, and a step north takes as many away again.
// Around a closed loop only the squares inside remain, so nothing is marked or filled.
#include "maze/walk.h"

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
