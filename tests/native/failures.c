// Fails every allocation of the core in turn, and stops every long job at each of its checks.
// It is linked with --wrap=malloc and --wrap=calloc, and LeakSanitizer sees what is left behind.
#include <string.h>

#include "cards/game.h"
#include "cards/generate.h"
#include "cards/ranking.h"
#include "compare.h"
#include "kernels/choice.h"
#include "maze/flood.h"
#include "maze/generate.h"

enum { FEW_HANDS = 100, MANY_HANDS = 220000, SIDE = 100 };

static int countdown = -1; // the chance that fails, counting from 0
static enum status failure;
static size_t effort_between_stops; // short enough to reach every step of the work

static bool fails_now(enum status kind) { return failure == kind && countdown-- == 0; }

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size) { return fails_now(NO_MEMORY) ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
    return fails_now(NO_MEMORY) ? NULL : __real_calloc(count, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static bool interrupted(struct job *job) {
    job->effort = EFFORT_BETWEEN_CHECKS - effort_between_stops;
    return fails_now(INTERRUPTED);
}

static uint8_t hands[MANY_HANDS * MOST_BYTES_A_HAND], tiles[SIDE * (SIDE + 1)];
static uint64_t out[MANY_HANDS * sizeof(struct ranked_hand) / sizeof(uint64_t)];
static size_t hands_size;

static enum status make_hands(struct job *job) {
    return generate_hands(job, MANY_HANDS, 1, hands, &hands_size);
}

static enum status make_maze(struct job *job) { return generate_maze(job, SIDE, 1, tiles); }

static enum status sort_hands(struct job *job) {
    struct span text = {hands, hands + FEW_HANDS};
    while (text.end[-1] != '\n')
        text.end++;
    return solve_cards(job, text, (struct wide *)out);
}

static enum status tally_hands(struct job *job) {
    return solve_cards(job, (struct span){hands, hands + hands_size}, (struct wide *)out);
}

static enum status rank(struct job *job) {
    struct game game;
    enum status status = game_deal(job, &game, (struct span){hands, hands + hands_size});
    if (status == DONE)
        status = rank_hands(job, &game.held, JOKERS, (struct ranked_hand *)out);
    game_close(&game);
    return status;
}

static enum status tidy(struct job *job) {
    struct game game;
    size_t size;
    enum status status = game_deal(job, &game, (struct span){hands, hands + hands_size});
    if (status == DONE)
        status = write_hands(job, &game.held, (uint8_t *)out, &size);
    game_close(&game);
    return status;
}

static enum status search(struct job *job) {
    struct span rows = {(uint8_t *)out, (uint8_t *)out + sizeof out};
    size_t count;
    return select_rows(job, rows, (struct span){hands, hands + 1}, NULL, &count);
}

static enum status open_and_close(struct job *job, struct span text) {
    struct maze opened;
    enum status status = maze_open(job, text, &opened);
    maze_close(&opened);
    return status;
}

static enum status solve(struct job *job) {
    return open_and_close(job, (struct span){tiles, tiles + sizeof tiles});
}

static enum status solve_untidy(struct job *job) {
    static uint8_t untidy[sizeof tiles];
    for (size_t i = 0; i < sizeof tiles; i++)
        untidy[i] = tiles[i] == '\n' ? '\r' : tiles[i];
    return open_and_close(job, (struct span){untidy, untidy + sizeof untidy});
}

static struct maze maze; // opened before anything fails
static uint8_t charted[SIDE * SIDE];
static const struct span CHART = {charted, charted + sizeof charted};

static enum status chart(struct job *job) {
    static uint8_t regions[sizeof charted];
    return chart_maze(job, &maze, charted, regions, (struct point *)out);
}

static enum status flood(struct job *job) {
    return flood_doubled_grid(job, CHART, SIDE, (uint8_t *)out);
}

static enum status inside(struct job *job) {
    memset(charted, INSIDE, sizeof charted);
    return list_inside(job, CHART, SIDE, (struct point *)out, sizeof charted);
}

// Returns how many ways there were to fail.
static int fail_in_turn(enum status (*work)(struct job *), enum status kind,
                        const struct kernel *kernel) {
    for (int turn = 0;; turn++) {
        struct job job = {.kernel = kernel, .has_quick_pext = true, .interrupted = interrupted};
        job.effort = EFFORT_BETWEEN_CHECKS;
        failure = kind, countdown = turn;
        enum status status = work(&job);
        REQUIRE(status == (countdown < 0 ? kind : DONE));
        if (status == DONE)
            return turn;
    }
}

struct work {
    enum status (*run)(struct job *);
    size_t effort; // between stops
    // By the reference, the portable kernel and the best one. It is fewer if a loop does not check.
    int fewest_stops[3];
};

static void try_work(struct work work, int *allocations, int *stops) {
    effort_between_stops = work.effort;
    const struct machine machine = this_machine();
    const struct kernel *const kernels[] = {NULL, kernel_named(&machine, "portable"),
                                            machine.kernels[0]};
    for (size_t i = 0; i < 3; i++) {
        const struct kernel *kernel = kernels[i];
        *allocations += fail_in_turn(work.run, NO_MEMORY, kernel);
        int ways = fail_in_turn(work.run, INTERRUPTED, kernel);
        REQUIRE(ways >= work.fewest_stops[i]);
        *stops += ways;
    }
}

int main(void) {
    REQUIRE(make_maze(&(struct job){0}) == DONE);
    REQUIRE(maze_open(&(struct job){0}, (struct span){tiles, tiles + sizeof tiles}, &maze) == DONE);
    const struct work works[] = {
        {make_hands, 1 << 20, {3, 3, 3}},   {make_maze, 1 << 10, {84, 84, 84}},
        {sort_hands, 1, {2, 2, 2}},         {tally_hands, 1 << 20, {3, 3, 3}},
        {rank, 1 << 20, {11, 11, 11}},      {solve, 1, {107, 210, 110}},
        {solve_untidy, 1, {107, 310, 210}}, {chart, 1 << 10, {16, 16, 16}},
        {flood, 1 << 10, {82, 82, 82}},     {inside, 1 << 10, {10, 10, 10}},
        {tidy, 1 << 20, {6, 6, 6}},         {search, 1 << 20, {9, 9, 9}},
    };
    int allocations = 0, stops = 0;
    for (size_t i = 0; i < sizeof works / sizeof *works; i++)
        try_work(works[i], &allocations, &stops);
    maze_close(&maze);
    REQUIRE(allocations > 0);
    printf("%d failed allocations and %d interruptions, all reported\n", allocations, stops);
    return 0;
}
