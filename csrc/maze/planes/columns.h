// The sweep by columns. It keeps, for each pipe that hangs down from the part already swept, the
// column where its other end hangs. A level stretch of pipe joins two columns; if they are the two
// ends of one pipe, a loop has closed.
#include "maze/planes/census.h"

// A column with no pipe is its own other end, so starting, moving and ending pipes are one case.
// Returns whether that closed a loop.
static inline bool join(uint32_t *other_end, size_t left, size_t right) {
    uint32_t far_left = other_end[left], far_right = other_end[right];
    other_end[left] = (uint32_t)left;
    other_end[right] = (uint32_t)right;
    if (far_left == right)
        return true;
    other_end[far_left] = far_right;
    other_end[far_right] = far_left;
    return false;
}

STEP void pair_columns(const struct planes *planes, struct frontier frontier, uint32_t *other_end) {
    for (size_t column = 0; column < planes->grid.width; column++)
        other_end[column] = (uint32_t)column;
    const uint64_t *above = planes->east + frontier.row * planes->pitch - planes->pitch;
    uint32_t unpaired[MOST_BRACKETS];
    size_t depth = 0;
    for (size_t word = 0; word < planes->pitch; word++)
        for (uint64_t up = pipes_beside(&above[word]); up; up &= up - 1, frontier.opens >>= 1) {
            uint32_t column = (uint32_t)(64 * word + lowest_bit(up));
            if (frontier.opens & 1)
                unpaired[depth++] = column;
            else if (depth > 0)
                join(other_end, unpaired[--depth], column);
        }
}

STEP enum status sweep(struct job *job, const struct planes *planes, size_t first_row,
                       uint32_t *other_end, struct census *census) {
    const size_t pitch = planes->pitch;
    for (size_t row = first_row; row < planes->grid.height; row++) {
        const uint64_t *below = planes->east + row * pitch, *above = below - pitch;
        for (size_t word = 0; word < pitch; word++) {
            // A stretch that runs on into the next word is simply joined in two pieces.
            uint64_t level = above[word] ^ below[word];
            uint64_t firsts = level & ~(level << 1), lasts = level & ~(level >> 1);
            for (; firsts; firsts &= firsts - 1, lasts &= lasts - 1) {
                size_t left = 64 * word + lowest_bit(firsts);
                if (join(other_end, left, 64 * word + lowest_bit(lasts) + 1))
                    note_loop(&planes->grid, (struct position){row, left},
                              above[word] >> left % 64 & 1, census);
            }
        }
        if (should_stop(job, 8 * pitch))
            return INTERRUPTED;
    }
    return DONE;
}

STEP enum status sweep_columns(struct job *job, const struct planes *planes, struct census *census,
                               struct frontier frontier) {
    if (frontier.row == planes->grid.height)
        return DONE;
    uint32_t *other_end = malloc(planes->grid.width * sizeof *other_end);
    if (!other_end)
        return NO_MEMORY;
    pair_columns(planes, frontier, other_end);
    enum status status = sweep(job, planes, frontier.row, other_end, census);
    free(other_end);
    return status;
}
