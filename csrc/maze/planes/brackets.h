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

#include <immintrin.h>

// In these masks, bit i stands for the i-th pipe from the left, and a stretch for its right end.
struct stretches {
    uint64_t joins;  // both ends go up; by the pipes that hang into the row
    uint64_t starts; // both ends go down; by the pipes that hang from it
    size_t hanging;  // from the row
};

// Adding the left ends that go up to the level bits carries each along to its right end.
STEP ALWAYS_INLINE struct stretches stretches_in(const uint64_t *below, size_t pitch) {
    const uint64_t *above = below - pitch;
    struct stretches found = {0, 0, 0};
    uint64_t level_before = 0, carry = 0;
    for (size_t word = 0, ups = 0; word < pitch; word++) {
        uint64_t up = pipes_beside(&above[word]), down = pipes_beside(&below[word]);
        uint64_t level = above[word] ^ below[word], entered = level << 1 | level_before >> 63;
        uint64_t sum = level + (level & ~entered & up) + carry;
        uint64_t right_ends = entered & ~level;
        found.joins |= _pext_u64(right_ends & sum, up) << ups % 64;
        found.starts |= _pext_u64(right_ends & ~sum, down) << found.hanging % 64;
        ups += count_bits(up);
        found.hanging += count_bits(down);
        carry = (level & ~sum) >> 63;
        level_before = level;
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

// The first pass has no branch that depends on the maze, so none of its work is thrown away.
STEP enum status sweep_brackets(struct job *job, const struct planes *planes, struct census *census,
                                struct frontier *frontier) {
    uint64_t *joins = planes->south, *starts = planes->spare;
    const size_t pitch = planes->pitch;
    size_t rows = 0;
    for (; rows < planes->grid.height; rows++) {
        struct stretches found = stretches_in(planes->east + rows * pitch, pitch);
        if (found.hanging > MOST_BRACKETS)
            break;
        joins[rows] = found.joins;
        starts[rows] = found.starts;
        if (should_stop(job, 8 * pitch))
            return INTERRUPTED;
    }
    uint64_t opens = 0;
    for (size_t row = 0; row < rows; row++) {
        uint64_t fresh = starts[row] >> 1;
        opens = joined(planes, row, opens, joins[row], census);
        opens = _pdep_u64(opens, ~(fresh | starts[row])) | fresh;
        if (should_stop(job, MOST_BRACKETS))
            return INTERRUPTED;
    }
    *frontier = (struct frontier){rows, opens};
    return DONE;
}
