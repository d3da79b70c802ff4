// Step 1: from text to planes of links, 64 tiles at a time.
//
// A table look-up turns each byte into its exits. Three of them are enough, since a tile has an
// even number: west is the parity of the others. Those three bits have one value to spare, all set,
// which marks every byte that is no ordinary tile. Just one such byte may turn up, and it must be
// S, which thereby gets all four exits: just what a tile of unknown shape needs.
//
//     tiles        F - 7 . S L -
//     north        0 0 0 0 1 1 0
//     south        1 0 1 0 1 0 0
//     east         1 1 0 0 1 1 1
//     west         0 1 1 0 1 0 1     north ^ south ^ east
//     east links   1 1 0 0 0 1 0     an exit to the east, and one to the west on the next tile
#include "maze/planes/planes.h"

#include "common/compiler.h"

// Writes the exits to the south and east in their planes, and those to the north in the spare one.
STEP enum status read_exits(struct job *job, const struct planes *planes) {
    const struct grid grid = planes->grid;
    const size_t pitch = planes->pitch;
    const uint8_t *end = grid.tiles + (grid.height - 1) * grid.stride + grid.width;
    const uint64_t last_columns = (UINT64_C(1) << grid.width % 64) - 1;
    uint64_t *north = planes->spare, *south = planes->south, *east = planes->east;
    for (size_t row = 0, i = 0; row < grid.height; row++) {
        const uint8_t *tiles = grid.tiles + row * grid.stride;
        for (size_t word = 1; word < pitch; word++, tiles += 64, i++) {
            struct exits exits = exits_of(tiles, 64, tiles + 64);
            north[i] = exits.north, south[i] = exits.south, east[i] = exits.east;
        }
        struct exits last = exits_of(tiles, grid.width % 64, end);
        north[i] = last.north & last_columns;
        south[i] = last.south & last_columns;
        east[i++] = last.east & last_columns;
        if (should_stop(job, pitch))
            return INTERRUPTED;
    }
    return DONE;
}

// Whether S is the one byte that is no ordinary tile.
STEP bool find_start(struct planes *planes) {
    const uint64_t *north = planes->spare, *south = planes->south, *east = planes->east;
    uint64_t odd_words = 0, where = 0;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t any = 0 - any_in(north[i] & south[i] & east[i]);
        odd_words -= any;
        where |= i & any;
    }
    if (odd_words != 1)
        return false;
    uint64_t odd = north[where] & south[where] & east[where];
    planes->grid.start =
        (struct position){where / planes->pitch, where % planes->pitch * 64 + lowest_bit(odd)};
    return count_bits(odd) == 1 && tile_at(&planes->grid, planes->grid.start) == 'S';
}

// Keeps only the exits that the neighbour answers.
STEP void match_exits(const struct planes *planes) {
    uint64_t *restrict south = planes->south, *restrict east = planes->east;
    const uint64_t *restrict north = planes->spare, *restrict north_below = north + planes->pitch;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t west[2] = {north[i] ^ south[i] ^ east[i],
                            north[i + 1] ^ south[i + 1] ^ east[i + 1]};
        east[i] &= from_east(west);
        south[i] &= north_below[i];
    }
}

STEP enum status find_links(struct job *job, struct planes *planes) {
    if (read_exits(job, planes) != DONE)
        return INTERRUPTED;
    if (!find_start(planes))
        return DECLINED;
    match_exits(planes);
    return should_stop(job, planes->words) ? INTERRUPTED : DONE;
}
