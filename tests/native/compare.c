#include "compare.h"

#include <string.h>

#include "cards/game.h"
#include "cards/ranking.h"
#include "common/compiler.h"
#include "maze/flood.h"

// The tally and the ranking have a fixed cost that would leave a fuzzer no time for anything else.
enum { COSTLY_ONE_IN = 61 };

static struct job vector_job(void) {
    REQUIRE(vector_kernel_here());
    return (struct job){.use_vectors = true};
}

static void require_same_fault(const struct fault *a, const struct fault *b) {
    REQUIRE(a->message == b->message && a->got == b->got && a->above_data == b->above_data);
    REQUIRE(a->line.number == b->line.number && a->place == b->place);
    REQUIRE(!a->place || (a->line.whole.start <= a->place && a->place <= a->line.whole.end));
}

static void compare_with_tally(struct span text, const struct wide expected[RULE_SETS]) {
    struct job job = vector_job();
    struct game game;
    struct wide answers[RULE_SETS];
    REQUIRE(game_open(&game, SIZE_MAX) == DONE && game_read(&job, &game, text) == DONE);
    REQUIRE(game_finish(&job, &game, answers) == DONE);
    REQUIRE(memcmp(answers, expected, sizeof answers) == 0);

    struct ranked_hand *rows = malloc(game.hands * sizeof *rows);
    REQUIRE(rank_hands(&job, text, JOKERS, rows, game.hands) == DONE);
    uint64_t total = 0;
    for (size_t i = 0; i < game.hands; i++)
        total += rows[i].winnings;
    REQUIRE(total == expected[JOKERS].low);
    free(rows);
    game_close(&game);
}

size_t compare_cards(struct span text) {
    struct job portable = {0}, vectors = vector_job();
    struct wide expected[RULE_SETS] = {{0, 0}}, answers[RULE_SETS] = {{0, 0}};
    enum status status = solve_cards(&portable, text, expected);
    REQUIRE(solve_cards(&vectors, text, answers) == status);
    REQUIRE(memcmp(answers, expected, sizeof answers) == 0);
    require_same_fault(&portable.fault, &vectors.fault);
    if (status == DONE && expected[PLAIN].low % COSTLY_ONE_IN == 0)
        compare_with_tally(text, expected);
    return vectors.vector_bytes;
}

static void compare_with_views(struct span text, uint64_t enclosed) {
    struct job job = {0};
    struct maze maze;
    REQUIRE(maze_open(&job, text, &maze) == DONE);
    size_t height = maze.grid.height, width = maze.grid.width;
    uint8_t *chart = malloc(height * width), *cells = malloc(doubled(height) * doubled(width));
    int32_t *loop = malloc(maze.loop.length * 2 * sizeof *loop), farthest[2];
    int32_t *inside = malloc(enclosed * 2 * sizeof *inside + 1);
    REQUIRE(chart_tiles(&job, &maze, chart) == DONE && list_inside(&job, &maze, inside) == DONE);
    REQUIRE(list_loop(&job, &maze, loop) == DONE && find_farthest(&job, &maze, farthest) == DONE);
    REQUIRE(flood_doubled_grid(&job, &maze, cells) == DONE);
    REQUIRE(memcmp(farthest, loop + maze.loop.length, sizeof farthest) == 0);
    for (size_t tile = 0; tile < height * width; tile++) {
        uint8_t flooded = cells[doubled(tile / width) * doubled(width) + doubled(tile % width)];
        REQUIRE(chart[tile] / REGION_UNIT == flooded);
        enclosed -= flooded == INSIDE;
    }
    REQUIRE(enclosed == 0);
    free(chart), free(cells), free(loop), free(inside);
    maze_close(&maze);
}

size_t compare_maze(struct span text) {
    struct job portable = {0}, vectors = vector_job();
    uint64_t expected[2], answers[2];
    enum status status = solve_maze(&portable, text, expected);
    REQUIRE(solve_maze(&vectors, text, answers) == status);
    require_same_fault(&portable.fault, &vectors.fault);
    if (status == DONE) {
        REQUIRE(answers[0] == expected[0] && answers[1] == expected[1]);
        compare_with_views(text, expected[1]);
    }
    return vectors.vector_bytes;
}
