// The portable kernel of day 10. A table gives the three exits of two tiles at once, 16 bits apart,
// so that one word gathers 16 tiles for all three planes: shift it, add the next two, and so on.
#include "maze/planes/planes.h"

#include "common/bits.h"

enum { GROUP = 16 };

// The table has the exits that tiles lack, so that whatever is not in it gets all three.
#define LACKS(tile, a, b, c) \
    ((uint64_t)((tile) != (a) && (tile) != (b) && (tile) != (c) && (tile) != 'S'))
#define LACKED_BY(tile) \
    (LACKS(tile, '|', 'L', 'J') | LACKS(tile, '|', '7', 'F') << GROUP | \
     LACKS(tile, '-', 'L', 'F') << 2 * GROUP)
// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): a designator cannot have any
#define PAIR(first, second) [(first) | (second) << 8] = LACKED_BY(first) | LACKED_BY(second) << 1
#define BEFORE(second) \
    PAIR('|', second), PAIR('-', second), PAIR('L', second), PAIR('J', second), PAIR('7', second), \
    PAIR('F', second), PAIR('S', second), PAIR('.', second), PAIR('I', second), PAIR('O', second)
// Only these few entries are ever touched by a maze, so the table's size costs no time.
static const uint64_t LACKING[1 << 16] = {
    BEFORE('|'), BEFORE('-'), BEFORE('L'), BEFORE('J'), BEFORE('7'),
    BEFORE('F'), BEFORE('S'), BEFORE('.'), BEFORE('I'), BEFORE('O'),
};
// clang-format on

static ALWAYS_INLINE uint64_t gather(const uint8_t *tiles, size_t count) {
    uint64_t bits = count % 2 ? LACKING[tiles[count - 1] | '.' << 8] : 0;
    for (size_t pair = count / 2; pair-- > 0;)
        bits = 4 * bits + LACKING[tiles[2 * pair] | tiles[2 * pair + 1] << 8];
    return ~bits;
}

static ALWAYS_INLINE struct exits exits_of(const uint8_t *block, size_t count, const uint8_t *end) {
    struct exits exits = {0, 0, 0};
    for (size_t first = 0; first < count; first += GROUP) {
        const uint8_t *tiles = block + first;
        size_t rest = count - first;
        // A whole group needs no loop, but must not pair a tile with a line end, or leave the text.
        bool is_whole = rest >= GROUP || (rest % 2 == 0 && end - tiles >= GROUP);
        uint64_t bits = is_whole ? gather(tiles, GROUP) : gather(tiles, rest);
        exits.north |= (bits & UINT16_MAX) << first;
        exits.south |= (bits >> GROUP & UINT16_MAX) << first;
        exits.east |= (bits >> 2 * GROUP & UINT16_MAX) << first;
    }
    return exits;
}

#define STEP static
#include "maze/planes/steps.h"

enum status run_portable_steps(struct job *job, struct planes *planes, struct loop *loop) {
    return run_steps(job, planes, loop);
}
