// Step 1 of the vector kernel: from text to planes of links, 64 tiles at a time.
//
// A table look-up turns each byte into its exits. Three of them are enough, since a tile has an
// even number: west is the parity of the others. Those three bits have one value to spare, all set,
// which marks every byte that is no ordinary tile. Just one such byte may turn up, and it must be
// S, which thereby gets all four exits: just what a tile of unknown shape needs.
#include "maze/vector.h"

#include "common/compiler.h"

#ifdef VECTOR_KERNEL
#include "common/simd.h"

enum { TO_NORTH = 0x80, TO_SOUTH = 0x40, TO_EAST = 0x20 };

struct exits {
    uint64_t north, south, east;
};

VECTOR_INLINE struct exits exits_of(const uint8_t *block) {
    // Each tile has its own low four bits, once '|' is lowered to 'p' to part it from 'L'.
    static const uint8_t labels[16] = {
        ['p' % 16] = '|', ['-' % 16] = '-', ['L' % 16] = 'L', ['J' % 16] = 'J', ['7' % 16] = '7',
        ['F' % 16] = 'F', ['.' % 16] = '.', ['I' % 16] = 'I', ['O' % 16] = 'O',
    };
    static const uint8_t ways[16] = {
        ['p' % 16] = TO_NORTH | TO_SOUTH,
        ['-' % 16] = TO_EAST,
        ['L' % 16] = TO_NORTH | TO_EAST,
        ['J' % 16] = TO_NORTH,
        ['7' % 16] = TO_SOUTH,
        ['F' % 16] = TO_SOUTH | TO_EAST,
    };
    u8s north[BLOCK_VECTORS], south[BLOCK_VECTORS], east[BLOCK_VECTORS];
    for (size_t i = 0; i < BLOCK_VECTORS; i++) {
        u8s tiles = load(block + i * VECTOR_BYTES);
        u8s slots = lesser(tiles, (u8s){0} + 'p');
        north[i] = look_up(table(ways), slots) | (u8s)(look_up(table(labels), slots) != tiles);
        south[i] = north[i] + north[i];
        east[i] = south[i] + south[i];
    }
    return (struct exits){top_bits(north), top_bits(south), top_bits(east)};
}

// The same for a block that may reach past the end of the text.
VECTOR_INLINE struct exits exits_before(const uint8_t *block, const uint8_t *end) {
    if (end - block >= BLOCK_BYTES)
        return exits_of(block);
    uint8_t padded[BLOCK_BYTES] = {0};
    memcpy(padded, block, (size_t)(end - block));
    return exits_of(padded);
}

// Writes the exits to the south and east in their planes, and those to the north in the spare one.
VECTORISED static enum status read_exits(struct job *job, const struct planes *planes) {
    const struct grid grid = planes->grid;
    const size_t pitch = planes->pitch;
    const uint8_t *end = grid.tiles + (grid.height - 1) * grid.stride + grid.width;
    const uint64_t last_columns = (UINT64_C(1) << grid.width % 64) - 1;
    uint64_t *north = planes->spare, *south = planes->south, *east = planes->east;
    for (size_t row = 0, i = 0; row < grid.height; row++) {
        const uint8_t *block = grid.tiles + row * grid.stride;
        for (size_t row_end = i + pitch; i < row_end; i++, block += BLOCK_BYTES) {
            PREFETCH(block + 2048);
            struct exits exits = exits_before(block, end);
            north[i] = exits.north;
            south[i] = exits.south;
            east[i] = exits.east;
        }
        north[i - 1] &= last_columns;
        south[i - 1] &= last_columns;
        east[i - 1] &= last_columns;
        if (should_stop(job, pitch))
            return INTERRUPTED;
    }
    return DONE;
}

// Whether S is the one byte that is no ordinary tile.
VECTORISED static bool find_start(struct planes *planes) {
    const uint64_t *north = planes->spare, *south = planes->south, *east = planes->east;
    uint64_t odd_words = 0, where = 0;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t any = -(uint64_t)((north[i] & south[i] & east[i]) != 0);
        odd_words -= any;
        where |= i & any;
    }
    if (odd_words != 1)
        return false;
    uint64_t odd = north[where] & south[where] & east[where];
    planes->grid.start =
        (struct position){where / planes->pitch, where % planes->pitch * 64 + lowest_bit(odd)};
    return COUNT_BITS(odd) == 1 && tile_at(&planes->grid, planes->grid.start) == 'S';
}

// Keeps only the exits that the neighbour answers.
VECTORISED static void match_exits(const struct planes *planes) {
    uint64_t *restrict south = planes->south, *restrict east = planes->east;
    const uint64_t *restrict north = planes->spare, *restrict north_below = north + planes->pitch;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t west[2] = {north[i] ^ south[i] ^ east[i],
                            north[i + 1] ^ south[i + 1] ^ east[i + 1]};
        east[i] &= from_east(west);
        south[i] &= north_below[i];
    }
}

VECTORISED enum status find_links(struct job *job, struct planes *planes) {
    if (read_exits(job, planes) != DONE)
        return INTERRUPTED;
    if (!find_start(planes))
        return DECLINED;
    match_exits(planes);
    return should_stop(job, planes->words) ? INTERRUPTED : DONE;
}
#endif
