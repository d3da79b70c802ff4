// Step 2: drops links until only closed loops are left.
//
// Apart from S, a tile has at most two links, so it is a loose end exactly if their number is odd.
// A round finds every loose end and cuts its link. Stray pipes make short chains, so a few rounds
// remove nearly all. The rest are followed one by one, which keeps the time linear even for a
// dead end as long as the maze is large.
//
// The loops over whole planes are plain C, which the compiler turns into vector code.
#include "maze/planes/planes.h"

#include "common/compiler.h"

enum {
    MOST_ROUNDS = 12,
    WORDS_A_CHAIN = 32, // following one chain costs about as much as a round does on so many words
};

// Here a tile is the number of its bit in a plane.
static unsigned bit(const uint64_t *plane, size_t tile) {
    return plane[tile / 64] >> tile % 64 & 1;
}

static void clear_bit(uint64_t *plane, size_t tile) {
    plane[tile / 64] &= ~(UINT64_C(1) << tile % 64);
}

static unsigned links_of(const struct planes *planes, size_t tile) {
    // Counting from the upper margin keeps the numbers of the neighbours from going below 0.
    const uint64_t *east = planes->east - planes->pitch, *south = planes->south - planes->pitch;
    size_t here = tile + 64 * planes->pitch;
    return bit(south, tile) * NORTH | bit(east, here) * EAST | bit(south, here) * SOUTH |
           bit(east, here - 1) * WEST;
}

// Marks the loose ends in the spare plane, and returns how many words have any.
STEP size_t mark_loose_ends(const struct planes *planes, size_t start) {
    const uint64_t *restrict east = planes->east, *restrict south = planes->south;
    const uint64_t *restrict north = south - planes->pitch;
    uint64_t *restrict loose = planes->spare;
    size_t marked = 0;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        loose[i] = east[i] ^ from_west(&east[i]) ^ south[i] ^ north[i];
        marked += (size_t)any_in(loose[i]);
    }
    clear_bit(loose, start);
    return marked;
}

STEP void cut_marked_links(const struct planes *planes) {
    uint64_t *restrict east = planes->east, *restrict south = planes->south;
    const uint64_t *restrict loose = planes->spare, *restrict below = loose + planes->pitch;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        east[i] &= ~(loose[i] | from_east(&loose[i]));
        south[i] &= ~(loose[i] | below[i]);
    }
}

static enum status cut_chain(struct job *job, const struct planes *planes, size_t tile,
                             size_t start) {
    size_t row = 64 * planes->pitch;
    while (tile != start) {
        switch (links_of(planes, tile)) {
        case NORTH:
            clear_bit(planes->south, tile - row);
            tile -= row;
            break;
        case WEST:
            clear_bit(planes->east, --tile);
            break;
        case SOUTH:
            clear_bit(planes->south, tile);
            tile += row;
            break;
        case EAST:
            clear_bit(planes->east, tile++);
            break;
        default:
            return DONE;
        }
        if (should_stop(job, 1))
            return INTERRUPTED;
    }
    return DONE;
}

STEP enum status prune_loose_ends(struct job *job, const struct planes *planes,
                                  unsigned *start_exits) {
    size_t start = planes->grid.start.row * 64 * planes->pitch + planes->grid.start.column;
    for (int round = 0;
         mark_loose_ends(planes, start) > planes->words / WORDS_A_CHAIN && round < MOST_ROUNDS;
         round++) {
        cut_marked_links(planes);
        if (should_stop(job, planes->words))
            return INTERRUPTED;
    }
    for (size_t i = 0, words = planes->words; i < words; i++)
        for (uint64_t loose = planes->spare[i]; loose; loose &= loose - 1)
            if (cut_chain(job, planes, 64 * i + lowest_bit(loose), start) != DONE)
                return INTERRUPTED;
    *start_exits = links_of(planes, start);
    // With no links S is on no loop, and with four it is on two.
    return count_bits(*start_exits) == 2 ? DONE : DECLINED;
}
