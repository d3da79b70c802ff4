// Fails every allocation of the core in turn, and stops every long job at each of its checks.
// It is linked with --wrap=malloc and --wrap=calloc, and LeakSanitizer sees what is left behind.
#include "cards/game.h"
#include "cards/generate.h"
#include "cards/ranking.h"
#include "common/compiler.h"
#include "compare.h"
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
    struct span text = {hands, hands + hands_size};
    return rank_hands(job, text, JOKERS, (struct ranked_hand *)out, MANY_HANDS);
}

static enum status solve(struct job *job) {
    return solve_maze(job, (struct span){tiles, tiles + sizeof tiles}, out);
}

static enum status view(struct job *job) {
    enum status (*const views[])(struct job *, const struct maze *, void *) = {
        list_loop, find_farthest, list_inside, flood_doubled_grid};
    struct maze maze;
    enum status status = maze_open(job, (struct span){tiles, tiles + sizeof tiles}, &maze);
    for (size_t i = 0; i < sizeof views / sizeof *views && status == DONE; i++)
        status = views[i](job, &maze, out);
    maze_close(&maze);
    return status;
}

// Returns how many ways there were to fail.
static int fail_in_turn(enum status (*work)(struct job *), enum status kind, bool use_vectors) {
    for (int turn = 0;; turn++) {
        struct job job = {.use_vectors = use_vectors, .interrupted = interrupted};
        job.effort = EFFORT_BETWEEN_CHECKS;
        failure = kind, countdown = turn;
        enum status status = work(&job);
        REQUIRE(status == (countdown < 0 ? kind : DONE));
        if (status == DONE)
            return turn;
    }
}

int main(void) {
    const struct {
        enum status (*run)(struct job *);
        size_t effort;
    } works[] = {{make_hands, 1 << 20},  {make_maze, 1 << 10}, {sort_hands, 1},
                 {tally_hands, 1 << 20}, {rank, 1 << 20},      {solve, 1 << 4},
                 {view, 1 << 10}};
    int allocations = 0, stops = 0;
    for (size_t i = 0; i < sizeof works / sizeof *works; i++) {
        effort_between_stops = works[i].effort;
        for (int vectors = 0; vectors <= (vector_kernel_here() != NULL); vectors++) {
            int ways[] = {fail_in_turn(works[i].run, NO_MEMORY, vectors),
                          fail_in_turn(works[i].run, INTERRUPTED, vectors)};
            REQUIRE(ways[0] > 0 && ways[1] > 0);
            allocations += ways[0], stops += ways[1];
        }
    }
    printf("%d failed allocations and %d interruptions, all reported\n", allocations, stops);
    return 0;
}
