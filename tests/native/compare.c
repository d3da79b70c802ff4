#include "compare.h"

#include <string.h>

#include "cards/game.h"
#include "cards/ranking.h"
#include "kernels/choice.h"
#include "maze/flood.h"

// The tally has a fixed cost that would leave a fuzzer no time for anything else.
enum { COSTLY_ONE_IN = 127 };

const struct kernel *const *all_kernels(void) {
    static const struct kernel *kernels[MOST_KERNELS + 2];
    if (!kernels[0]) { // asking the CPU is slow
        struct machine machine = this_machine();
        size_t count = 0;
#ifdef WITH_TWINS
        extern const struct kernel AVX512_BY_TWINS;
        kernels[count++] = &AVX512_BY_TWINS;
#endif
        memcpy(&kernels[count], machine.kernels, sizeof machine.kernels);
    }
    return kernels;
}

static void require_same_fault(const struct fault *a, const struct fault *b) {
    REQUIRE(a->message == b->message && a->got == b->got);
    REQUIRE(a->line.number == b->line.number && a->place == b->place);
    REQUIRE(!a->place || (a->line.whole.start <= a->place && a->place <= a->line.whole.end));
}

static void compare_with_tally(struct job job, struct span text,
                               const struct wide expected[RULE_SETS]) {
    struct game game;
    struct wide answers[RULE_SETS];
    REQUIRE(game_open(&game, SIZE_MAX) == DONE && game_read(&job, &game, text) == DONE);
    REQUIRE(game_finish(&job, &game, answers) == DONE);
    REQUIRE(memcmp(answers, expected, sizeof answers) == 0);
    game_close(&game);
}

static struct ranked_hand *ranking_of(struct job job, struct span text, size_t *count) {
    struct game game;
    REQUIRE(game_deal(&job, &game, text) == DONE);
    struct ranked_hand *rows = malloc(game.held.count * sizeof *rows);
    REQUIRE(rank_hands(&job, &game.held, JOKERS, rows) == DONE);
    *count = game.held.count;
    game_close(&game);
    return rows;
}

static void compare_rankings(struct job job, struct span text, uint64_t total) {
    size_t count = 0, expected_count = 0;
    struct ranked_hand *expected = ranking_of((struct job){0}, text, &expected_count);
    struct ranked_hand *rows = ranking_of(job, text, &count);
    REQUIRE(count == expected_count && memcmp(rows, expected, count * sizeof *rows) == 0);
    for (size_t i = 0; i < count; i++)
        total -= rows[i].winnings;
    REQUIRE(total == 0);
    free(rows), free(expected);
}

size_t compare_cards(struct span text) {
    struct job reference = {0};
    struct wide expected[RULE_SETS] = {{0, 0}};
    enum status status = solve_cards(&reference, text, expected);
    REQUIRE(reference.kernel_bytes == 0);
    size_t least = SIZE_MAX;
    for (const struct kernel *const *kernel = all_kernels(); *kernel; kernel++) {
        struct job job = {.kernel = *kernel};
        struct wide answers[RULE_SETS] = {{0, 0}};
        REQUIRE(solve_cards(&job, text, answers) == status);
        REQUIRE(memcmp(answers, expected, sizeof answers) == 0);
        require_same_fault(&reference.fault, &job.fault);
        if (status == DONE)
            compare_rankings(job, text, expected[JOKERS].low);
        if (status == DONE && expected[PLAIN].low % COSTLY_ONE_IN == 0)
            compare_with_tally(job, text, expected);
        least = job.kernel_bytes < least ? job.kernel_bytes : least;
    }
    return least;
}

static void check_loop(const struct maze *maze, const struct point *loop) {
    int64_t area = 0; // positive if clockwise
    for (size_t i = 0; i < maze->loop.length; i++) {
        struct point from = loop[i], to = loop[(i + 1) % maze->loop.length];
        REQUIRE(abs(to.row - from.row) + abs(to.column - from.column) == 1);
        area += (int64_t)(to.row - from.row) * to.column;
    }
    REQUIRE(area == (int64_t)maze->loop.area);
}

static void compare_with_views(const struct maze *maze) {
    struct job job = {0};
    size_t height = maze->grid.height, width = maze->grid.width, tiles = height * width;
    size_t enclosed = (size_t)tiles_inside(&maze->loop);
    uint8_t *chart = malloc(tiles), *cells = malloc(doubled(height) * doubled(width));
    struct point *loop = malloc(maze->loop.length * sizeof *loop);
    struct point *inside = malloc(enclosed * sizeof *inside + 1);
    uint8_t *regions = malloc(tiles);
    REQUIRE(chart_maze(&job, maze, chart, regions, loop) == DONE);
    check_loop(maze, loop);
    REQUIRE(flood_doubled_grid(&job, (struct span){chart, chart + tiles}, width, cells) == DONE);
    for (size_t tile = 0; tile < tiles; tile++) {
        uint8_t side = chart[tile] & NORTH_EAST_INSIDE ? INSIDE : OUTSIDE;
        size_t centre = doubled(tile / width) * doubled(width) + doubled(tile % width);
        REQUIRE(cells[centre - doubled(width) + 1] == side);
        chart[tile] = chart[tile] & ON_LOOP ? LOOP : side;
        REQUIRE(cells[centre] == chart[tile] && regions[tile] == chart[tile]);
    }
    REQUIRE(list_inside(&job, (struct span){chart, chart + tiles}, width, inside, enclosed) ==
            DONE);
    for (size_t i = 0; i < enclosed; i++)
        chart[(size_t)inside[i].row * width + (size_t)inside[i].column] -= INSIDE;
    for (size_t tile = 0; tile < tiles; tile++)
        REQUIRE(chart[tile] < INSIDE);
    free(chart), free(regions), free(cells), free(loop), free(inside);
}

static void require_same_maze(const struct maze *a, const struct maze *b) {
    REQUIRE(a->loop.length == b->loop.length && a->loop.area == b->loop.area);
    REQUIRE(a->loop.start_exits == b->loop.start_exits);
    REQUIRE(a->grid.height == b->grid.height && a->grid.width == b->grid.width);
    REQUIRE(a->grid.start.row == b->grid.start.row && a->grid.start.column == b->grid.start.column);
}

size_t compare_maze(struct span text) {
    struct job reference = {0};
    struct maze expected, maze;
    enum status status = maze_open(&reference, text, &expected);
    REQUIRE(reference.kernel_bytes == 0);
    // Both sweeps are tried, however quick this CPU's pext is.
    size_t by_kernel = 0;
    for (size_t i = 0; all_kernels()[i / 2]; i++) {
        struct job job = {.kernel = all_kernels()[i / 2], .has_quick_pext = i % 2};
        REQUIRE(maze_open(&job, text, &maze) == status);
        require_same_fault(&reference.fault, &job.fault);
        if (status == DONE)
            require_same_maze(&expected, &maze);
        if (status == DONE && i == 0)
            compare_with_views(&maze);
        maze_close(&maze);
        // A sweep that miscounts its loops declines, and the walk would then hide that.
        REQUIRE(i == 0 || job.kernel_bytes == by_kernel);
        by_kernel = job.kernel_bytes;
    }
    maze_close(&expected);
    return by_kernel;
}
