// Compares the kernels with the reference, with no Python, so that it also runs under an emulator.
// The inputs are generated, then damaged.
#include <string.h>

#include "cards/generate.h"
#include "cards/sort.h"
#include "common/random.h"
#include "compare.h"
#include "maze/generate.h"
#include "maze/grid.h"

#ifndef ROUNDS // an emulator gets fewer
#define ROUNDS 1500
#endif

enum { MOST_HANDS = 700, LONGEST_SIDE = 150, LARGEST_NEST = 14, ROOM = 1 << 16 };
enum { BID_SPREAD = 1000 };

struct sample {
    uint8_t bytes[ROOM];
    size_t size;
};

static struct random dice = {2023};

static uint32_t roll(size_t sides) { return random_below(&dice, (uint32_t)sides); }

// In memory of just its size, so that a sanitizer sees any overrun.
static size_t compare_copy(size_t (*compare)(struct span), const struct sample *sample, bool crlf) {
    static uint8_t converted[2 * ROOM];
    size_t size = 0;
    for (size_t i = 0; i < sample->size; i++) {
        if (crlf && sample->bytes[i] == '\n')
            converted[size++] = '\r';
        converted[size++] = sample->bytes[i];
    }
    REQUIRE(size > 0);
    uint8_t *copy = malloc(size);
    memcpy(copy, converted, size);
    size_t by_kernels = compare((struct span){copy, copy + size});
    free(copy);
    return by_kernels;
}

static void damage_and_compare(size_t (*compare)(struct span), struct sample *sample,
                               const char *symbols) {
    bool crlf = roll(2);
    sample->size -= roll(2);
    REQUIRE(compare_copy(compare, sample, crlf) > 0 || sample->size < 40);
    for (int step = 0; step < 4; step++) {
        uint8_t symbol = (uint8_t)symbols[roll(strlen(symbols))];
        sample->bytes[roll(sample->size)] = roll(4) ? symbol : (uint8_t)roll(256);
        compare_copy(compare, sample, crlf);
    }
}

// Every byte in every place of one stretch: the look-up tables must let no stranger through.
static void try_every_byte(size_t (*compare)(struct span), struct sample *sample) {
    for (size_t place = 20; place < 45; place++) {
        uint8_t original = sample->bytes[place];
        for (unsigned byte = 0; byte < 256; byte++) {
            sample->bytes[place] = (uint8_t)byte;
            compare_copy(compare, sample, byte % 2 == place % 2);
        }
        sample->bytes[place] = original;
    }
}

static struct sample *hands(size_t count) {
    static struct sample sample;
    REQUIRE(generate_hands(&(struct job){0}, count, dice.state, sample.bytes, &sample.size) ==
            DONE);
    return &sample;
}

// Few labels make many equal hands, whose order shows only in their bids.
static struct sample *hands_from(const char *labels, size_t count, uint32_t least_bid) {
    static struct sample sample;
    sample.size = 0;
    for (size_t hand = 0; hand < count; hand++) {
        for (int card = 0; card < HAND_SIZE; card++)
            sample.bytes[sample.size++] = (uint8_t)labels[roll(strlen(labels))];
        sample.size += (size_t)snprintf((char *)sample.bytes + sample.size, ROOM - sample.size,
                                        " %lu\n", (unsigned long)least_bid + roll(BID_SPREAD));
    }
    return &sample;
}

// Wherever the two land on the network's sheet, their bids must not decide between them.
static struct sample *with_one_hand_twice(size_t count) {
    struct sample *sample = hands(count);
    uint8_t line[] = "AAAAA 0\n";
    memcpy(line, sample->bytes, HAND_SIZE);
    memcpy(sample->bytes + sample->size, line, sizeof line - 1);
    sample->size += sizeof line - 1;
    return sample;
}

// Every size that the network takes, and the first few that it does not.
static void try_every_small_game(void) {
    const uint32_t largest_bids = UINT32_MAX - (BID_SPREAD - 1);
    for (size_t count = 1; count <= MOST_FOR_NETWORK + 8; count++) {
        compare_copy(compare_cards, hands(count), false);
        compare_copy(compare_cards, hands_from("2JA", count, 0), false);
        compare_copy(compare_cards, with_one_hand_twice(count), false);
        compare_copy(compare_cards, hands_from("A", count, largest_bids), false);
    }
}

static struct sample *maze(size_t side) {
    static struct sample sample;
    REQUIRE(generate_maze(&(struct job){0}, side, dice.state, sample.bytes) == DONE);
    sample.size = side * (side + 1);
    return &sample;
}

// The outlines of overlapping rectangles, which give loops in loops, with S on any one of them.
static struct sample *nested_loops(size_t side) {
    static struct sample sample;
    uint8_t exits[LARGEST_NEST][LARGEST_NEST] = {{0}};
    for (uint32_t count = 1 + roll(5); count > 0; count--) {
        size_t top = roll(side / 2), left = roll(side / 2);
        size_t bottom = side - 1 - roll(side / 2), right = side - 1 - roll(side / 2);
        REQUIRE(bottom < LARGEST_NEST && right < LARGEST_NEST);
        for (size_t row = top; row < bottom; row++) {
            exits[row][left] ^= SOUTH, exits[row + 1][left] ^= NORTH;
            exits[row][right] ^= SOUTH, exits[row + 1][right] ^= NORTH;
        }
        for (size_t column = left; column < right; column++) {
            exits[top][column] ^= EAST, exits[top][column + 1] ^= WEST;
            exits[bottom][column] ^= EAST, exits[bottom][column + 1] ^= WEST;
        }
    }
    sample.size = 0;
    for (size_t row = 0; row < side; row++) {
        for (size_t column = 0; column < side; column++)
            sample.bytes[sample.size++] = (uint8_t)TILE_BY_EXITS[exits[row][column]];
        sample.bytes[sample.size++] = '\n';
    }
    sample.bytes[roll(side) * (side + 1) + roll(side)] = 'S';
    return &sample;
}

int main(void) {
    try_every_byte(compare_cards, hands(12));
    try_every_byte(compare_maze, maze(20));
    try_every_small_game();
    for (int round = 0; round < ROUNDS; round++) {
        damage_and_compare(compare_cards, hands(1 + roll(MOST_HANDS)), "29TJQKA01 \n\r");
        damage_and_compare(compare_maze, maze(2 + roll(LONGEST_SIDE)), "|-LJ7F.Sljf\n");
    }
    for (int round = 0; round < 30 * ROUNDS; round++)
        compare_copy(compare_maze, nested_loops(4 + roll(LARGEST_NEST - 3)), false);
    for (const struct kernel *const *kernel = all_kernels(); *kernel; kernel++)
        printf("%s agrees with the reference\n", (*kernel)->name);
    return 0;
}
