// The portable kernel of day 10. A table gives each tile's three exits 16 bits apart, so that one
// word gathers 16 tiles for all three planes: double it, add the next tile, and so on.
#include "maze/planes/planes.h"

#include "common/bits.h"

enum { GROUP = 16 };

// The table has the exits that a tile lacks, so that any other byte gets all three.
#define LACKS(north, south, east) \
    ((north) | (uint64_t)(south) << GROUP | (uint64_t)(east) << 2 * GROUP)
// clang-format off
static const uint64_t LACKING[256] = {
    ['|'] = LACKS(0, 0, 1), ['-'] = LACKS(1, 1, 0), ['L'] = LACKS(0, 1, 0),
    ['J'] = LACKS(0, 1, 1), ['7'] = LACKS(1, 0, 1), ['F'] = LACKS(1, 0, 0),
    ['.'] = LACKS(1, 1, 1), ['I'] = LACKS(1, 1, 1), ['O'] = LACKS(1, 1, 1),
};
// clang-format on

static ALWAYS_INLINE uint64_t gather(const uint8_t *tiles, size_t count) {
    uint64_t bits = 0;
    while (count--)
        bits = 2 * bits + LACKING[tiles[count]];
    return ~bits;
}

static ALWAYS_INLINE struct exits exits_of(const uint8_t *block, size_t count, const uint8_t *end) {
    struct exits exits = {0, 0, 0};
    for (size_t first = 0; first < count; first += GROUP) {
        const uint8_t *tiles = block + first;
        // A group of constant size needs no loop.
        uint64_t bits = end - tiles >= GROUP ? gather(tiles, GROUP) : gather(tiles, count - first);
        exits.north |= (bits & UINT16_MAX) << first;
        exits.south |= (bits >> GROUP & UINT16_MAX) << first;
        exits.east |= (bits >> 2 * GROUP & UINT16_MAX) << first;
    }
    return exits;
}

#define STEP static
#include "maze/planes/steps.h"

enum status run_portable_kernel(struct job *job, struct planes *planes, struct loop *loop) {
    return run_steps(job, planes, loop);
}
