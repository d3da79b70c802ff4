// The sweep by brackets, for CPUs with a quick pext. Most level stretches only move a pipe
// sideways. Number the hanging pipes from the left, and not by column, and those change nothing.
// Pipes cannot cross, so their pairing is a string of balanced brackets, which fits a word:
//
//     F-----7   ()      A stretch with both ends down inserts (). One pdep does all of a row's.
//     | F-7 |   (())
//     | | L7|   (())    A move is free.
//     L-J FJ|   ()      Both ends up, on (( or )): the inner one's partner turns round.
//         L-J           Both ends up, on (): a loop has closed.
//
// On )( nothing else changes. Each such join removes its two brackets, and one pext does all of a
// row's. The sweep stops at the first row with too many pipes, where columns.h takes over.
#include "maze/planes/census.h"

// In these masks, bit i stands for the i-th pipe from the left, and a stretch for its right end.
struct stretches {
    uint64_t joins;  // both ends go up; by the pipes that hang into the row
    uint64_t starts; // both ends go down; by the pipes that hang from it
    size_t hanging;  // from the row
};

enum { BAND_ROWS = 256 }; // the sweep may stop early, so it looks only so far ahead

// Adding the left ends that go up to the level bits carries each along to its right end.
STEP ALWAYS_INLINE uint64_t carried(uint64_t level, uint64_t up) { return level + (level & up); }

// Writes the pipes that hang from each row to the spare plane, and the right ends of its joins and
// starts to the southern one. Returns false if a stretch fills a word, as its carry would be lost.
STEP ALWAYS_INLINE bool mark_stretches(const struct planes *planes, size_t first, size_t words) {
    const uint64_t *restrict below = planes->east + first, *restrict above = below - planes->pitch;
    uint64_t *down = planes->spare + first, *restrict ends = planes->south + first;
    const uint64_t *up = down - planes->pitch;
    for (size_t i = 0; i < words; i++)
        down[i] = pipes_beside(&below[i]);
    uint64_t full_words = 0;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)words; i++) {
        uint64_t level = above[i] ^ below[i], before = above[i - 1] ^ below[i - 1];
        uint64_t sum = carried(level, up[i]) + ((before & ~carried(before, up[i - 1])) >> 63);
        uint64_t right_ends = (level << 1 | before >> 63) & ~level;
        ends[i] = right_ends & ~(sum ^ up[i]);
        full_words |= ~any_in(~level);
    }
    return full_words % 2 == 0;
}

STEP ALWAYS_INLINE struct stretches stretches_in(const uint64_t *ends, const uint64_t *down,
                                                 size_t pitch) {
    const uint64_t *up = down - pitch;
    struct stretches found = {0, 0, 0};
    for (size_t word = 0, ups = 0; word < pitch; word++) {
        found.joins |= _pext_u64(ends[word], up[word]) << ups % 64;
        found.starts |= _pext_u64(ends[word], down[word]) << found.hanging % 64;
        ups += count_bits(up[word]);
        found.hanging += count_bits(down[word]);
    }
    return found;
}

// Each of these returns the partner of one bracket. Both are given as a word with only that bit.
STEP ALWAYS_INLINE uint64_t closing_partner(uint64_t opens, uint64_t bracket) {
    for (int depth = 1; depth && bracket; depth += opens & bracket ? 1 : -1)
        bracket <<= 1;
    return bracket;
}

STEP ALWAYS_INLINE uint64_t opening_partner(uint64_t opens, uint64_t bracket) {
    for (int depth = 1; depth && bracket; depth += opens & bracket ? -1 : 1)
        bracket >>= 1;
    return bracket;
}

VECTORISED OUT_OF_LINE static void note_closed(const struct planes *planes, size_t row,
                                               uint64_t left_pipe, struct census *census) {
    const uint64_t *above = planes->east + row * planes->pitch - planes->pitch;
    for (size_t word = 0; word < planes->pitch; word++) {
        uint64_t up = pipes_beside(&above[word]), place = _pdep_u64(left_pipe, up);
        if (place) {
            struct position tile = {row, 64 * word + lowest_bit(place)};
            note_loop(&planes->grid, tile, above[word] & place, census);
            return;
        }
        left_pipe >>= count_bits(up) % 64;
    }
}

// Turning a partner round may change another join's kind, so the kinds are read afresh each time.
STEP ALWAYS_INLINE uint64_t joined(const struct planes *planes, size_t row, uint64_t opens,
                                   uint64_t joins, struct census *census) {
    for (uint64_t rest = joins, hard = 0; (hard = rest & (opens << 1 | ~opens));) {
        uint64_t right = hard & (0 - hard), left = right >> 1;
        if (opens & right)
            opens ^= right | closing_partner(opens, right);
        else if (~opens & left)
            opens ^= left | opening_partner(opens, left);
        else
            note_closed(planes, row, left, census);
        rest ^= right;
    }
    return _pext_u64(opens, ~(joins | joins >> 1));
}

// Returns whether it got through. Its first pass has no branch that depends on the maze, so none of
// that work is thrown away.
STEP ALWAYS_INLINE bool sweep_band(const struct planes *planes, size_t height,
                                   struct census *census, struct frontier *frontier) {
    const size_t pitch = planes->pitch, first = frontier->row * pitch;
    if (!mark_stretches(planes, first, height * pitch))
        return false;
    uint64_t joins[BAND_ROWS], starts[BAND_ROWS], opens = frontier->opens;
    size_t rows = 0;
    for (size_t i = first; rows < height; rows++, i += pitch) {
        struct stretches found = stretches_in(&planes->south[i], &planes->spare[i], pitch);
        if (found.hanging > MOST_BRACKETS)
            break;
        joins[rows] = found.joins;
        starts[rows] = found.starts;
    }
    for (size_t row = 0; row < rows; row++) {
        uint64_t fresh = starts[row] >> 1;
        opens = joined(planes, frontier->row + row, opens, joins[row], census);
        opens = _pdep_u64(opens, ~(fresh | starts[row])) | fresh;
    }
    *frontier = (struct frontier){frontier->row + rows, opens};
    return rows == height;
}

STEP enum status sweep_brackets(struct job *job, const struct planes *planes, struct census *census,
                                struct frontier *frontier) {
    for (size_t left = planes->grid.height; left > 0; left = planes->grid.height - frontier->row) {
        size_t height = left < BAND_ROWS ? left : BAND_ROWS;
        if (!sweep_band(planes, height, census, frontier))
            break;
        if (should_stop(job, height * (8 * planes->pitch + MOST_BRACKETS)))
            return INTERRUPTED;
    }
    return DONE;
}
