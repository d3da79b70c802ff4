// Compares the sweeps of day 10 with the walk, on mazes that are hard for the one by brackets: with
// about 64 pipes side by side, deeply nested, and with stray loops anywhere.
#include <string.h>

#include "common/random.h"
#include "compare.h"
#include "maze/grid.h"

enum { ROUNDS = 1500, HEIGHT = 90, WIDTH = 200, MOST_OFFSET = 30 };
enum { BAND = 256 }; // rows that the sweep by brackets takes at a time

// The squares that are inside. Square (r, c) lies north-west of tile (r, c).
static bool squares[HEIGHT + 1][WIDTH + 1];
static struct random dice = {10};

static size_t roll(size_t sides) { return random_below(&dice, (uint32_t)sides); }

static void flip(size_t top, size_t left, size_t height, size_t width) {
    REQUIRE(top > 0 && left > 0 && top + height <= HEIGHT && left + width <= WIDTH);
    for (size_t row = top; row < top + height; row++)
        for (size_t column = left; column < left + width; column++)
            squares[row][column] ^= true;
}

// Each shape returns a tile of its loop. This one has a stem, so it gets wide only half way down.
static struct position comb(size_t left) {
    size_t spine = 2 + roll(HEIGHT / 2), column = left;
    flip(1, left, spine - 1, 1);
    for (size_t teeth = 29 + roll(6); teeth > 0; teeth--) {
        size_t width = 1 + roll(3);
        flip(spine + 1, column, 10 + roll(30), width);
        column += width + 1;
    }
    flip(spine, left, 1, column - left);
    return (struct position){0, left - 1};
}

// Arches within arches, each joined to the next at one foot, on the left and the right in turn.
static struct position arches(size_t left) {
    size_t count = 14 + roll(5), right = left + 4 * count + roll(70), foot = 2 * count + 9;
    for (size_t arch = 0; arch < count; arch++) {
        size_t top = 1 + 2 * arch, first = left + 2 * arch, last = right - 2 * arch;
        flip(top, first, 1, last - first + 1);
        flip(top + 1, first, foot - top, 1);
        flip(top + 1, last, foot - top, 1);
        if (arch > 0)
            flip(foot, arch % 2 ? first - 1 : last + 1, 1, 1);
    }
    return (struct position){0, left - 1};
}

// A tiny loop within a stray one, in a row of many more.
static struct position ringed(size_t left) {
    flip(3, left, 3, 3);
    flip(4, left + 1, 1, 1);
    for (size_t count = 27 + roll(7), column = left + 4; count > 0; count--, column += 2 + roll(3))
        flip(4, column, 1, 1);
    return (struct position){3, left};
}

static struct position slab(size_t left) {
    flip(1, left, 5, WIDTH - left);
    for (size_t count = 28 + roll(6), column = left + 1; count > 0; count--, column += 2 + roll(3))
        flip(3, column, 1, 1);
    return (struct position){0, left - 1};
}

static void add_stray_if_it_fits(size_t row, size_t column) {
    size_t inside = 0;
    for (size_t near = 0; near < 9; near++)
        inside += squares[row - 1 + near / 3][column - 1 + near % 3];
    if (inside % 9 == 0)
        flip(row, column, 1, 1);
}

static char tile_of(size_t row, size_t column) {
    bool north_west = squares[row][column], north_east = squares[row][column + 1];
    bool south_west = squares[row + 1][column], south_east = squares[row + 1][column + 1];
    return TILE_BY_EXITS[(north_west != north_east) * NORTH | (north_east != south_east) * EAST |
                         (south_west != south_east) * SOUTH | (north_west != south_west) * WEST];
}

static void compare_both_ways_up(struct position start) {
    static uint8_t grid[BAND + HEIGHT][WIDTH + 1];
    uint8_t(*text)[WIDTH + 1] = &grid[BAND];
    size_t above = roll(8) ? 0 : BAND - roll(HEIGHT), size = (above + HEIGHT) * sizeof *grid;
    for (size_t row = 0; row < BAND; row++) {
        memset(grid[row], '.', WIDTH);
        grid[row][WIDTH] = '\n';
    }
    for (int turn = 0; turn < 2; turn++) {
        for (size_t row = 0; row < HEIGHT; row++) {
            for (size_t column = 0; column < WIDTH; column++)
                text[row][column] = (uint8_t)tile_of(row, column);
            text[row][WIDTH] = '\n';
        }
        text[start.row][start.column] = 'S';
        const uint8_t *bytes = (const uint8_t *)grid + (BAND - above) * sizeof *grid;
        REQUIRE(compare_maze((struct span){bytes, bytes + size}) == size);
        for (size_t row = 0; row < HEIGHT - row; row++)
            for (size_t column = 0; column <= WIDTH; column++) {
                bool upper = squares[row][column];
                squares[row][column] = squares[HEIGHT - row][column];
                squares[HEIGHT - row][column] = upper;
            }
        start.row = HEIGHT - 1 - start.row;
    }
}

int main(void) {
    struct position (*const shapes[])(size_t) = {comb, arches, ringed, slab};
    for (size_t round = 0; round < ROUNDS; round++) {
        memset(squares, 0, sizeof squares);
        struct position start = shapes[round % 4](1 + roll(MOST_OFFSET));
        for (size_t strays = roll(60); strays > 0; strays--)
            add_stray_if_it_fits(1 + roll(HEIGHT - 1), 1 + roll(WIDTH - 1));
        compare_both_ways_up(start);
    }
    puts("the sweeps agree with the reference");
    return 0;
}
