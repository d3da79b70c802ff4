#include "cards/game.h"

#include <stdlib.h>

#include "cards/clean.h"
#include "cards/reader.h"
#include "cards/sort.h"
#include "common/kernel.h"

enum { SHORTEST_LINE = 8 };

static enum status make_room(struct game *game, size_t most_held) {
    size_t room = most_held + BATCH_ROOM,
           each = 2 * sizeof(uint32_t) + RULE_SETS * sizeof(struct key);
    *game = (struct game){.most_held = most_held};
    uint32_t *bids = room < SIZE_MAX / each ? malloc(room * each) : NULL;
    if (!bids)
        return NO_MEMORY;
    struct key *keys = (struct key *)(bids + 2 * room);
    game->held = (struct columns){0, bids, {keys, keys + room}, bids + room, NULL};
    return DONE;
}

enum status game_open(struct game *game, size_t expected_bytes) {
    size_t most = expected_bytes ? expected_bytes / SHORTEST_LINE + 1 : MOST_TO_SORT;
    return make_room(game, most > MOST_TO_SORT ? 0 : most);
}

enum status game_deal(struct job *job, struct game *game, struct span text) {
    if (make_room(game, span_size(text) / SHORTEST_LINE + 1) != DONE)
        return NO_MEMORY;
    game->held.lines = malloc((game->most_held + BATCH_ROOM) * sizeof *game->held.lines);
    return game->held.lines ? game_read(job, game, text) : NO_MEMORY;
}

void game_close(struct game *game) {
    free(game->held.bids);
    free(game->held.lines);
    free(game->tally);
}

static enum status tally_held(struct game *game) {
    struct columns *held = &game->held;
    if (!game->tally) {
        game->tally = calloc(1, sizeof *game->tally);
        if (!game->tally)
            return NO_MEMORY;
        for (size_t i = 0; i < held->count; i++)
            held->cards[i] = cards_of(held->keys[PLAIN][i]);
    }
    tally_add(game->tally, held);
    held->count = game->most_held = 0;
    return DONE;
}

static bool take_clean_batch(struct job *job, struct game *game, struct lines *lines) {
    struct columns *held = &game->held;
    if (!job->kernel || game->hands >= MAX_HANDS - BATCH_ROOM)
        return false;
    size_t before = held->count, bytes = job->kernel->read_clean(lines->rest, game->tally, held);
    for (size_t i = before; held->lines && i < held->count; i++)
        held->lines[i] = lines->count + 1 + (i - before);
    lines->rest.start += bytes;
    lines->count += held->count - before;
    game->hands += held->count - before;
    job->kernel_bytes += bytes;
    return bytes > 0;
}

static enum status take_line(struct job *job, struct game *game, const struct line *line) {
    struct entry entry;
    if (read_entry(job, line, &entry) != DONE)
        return BAD_INPUT;
    if (!entry.present)
        return DONE;
    if (game->hands++ == MAX_HANDS)
        return fail_with_numbers(job, line, line->whole.start,
                                 "the input is over the limit of {wanted} hands", 0, MAX_HANDS);
    struct columns *held = &game->held;
    for (enum rules rules = PLAIN; rules < RULE_SETS; rules++)
        held->keys[rules][held->count] = key_of(hand_strength(&entry.hand, rules));
    held->cards[held->count] = cards_of(held->keys[PLAIN][held->count]);
    if (held->lines)
        held->lines[held->count] = line->number;
    held->bids[held->count++] = entry.bid;
    return DONE;
}

// Takes the lines that start within the next `bytes`, one by one.
static enum status take_lines(struct job *job, struct game *game, struct lines *lines,
                              size_t bytes) {
    const uint8_t *start = lines->rest.start;
    struct line line;
    enum status status = DONE;
    while (status == DONE && (size_t)(lines->rest.start - start) < bytes && next_line(lines, &line))
        status = take_line(job, game, &line);
    return status;
}

enum status game_read(struct job *job, struct game *game, struct span block) {
    struct lines lines = lines_of(block, game->lines);
    while (lines.rest.start < lines.rest.end) {
        enum status status = game->held.count > game->most_held ? tally_held(game) : DONE;
        if (status != DONE)
            return status;
        // Any of these steps adds at most BATCH_ROOM hands.
        if (lines.rest.start - block.start < BYTES_BEFORE_BATCH)
            status = take_lines(job, game, &lines, BYTES_BEFORE_BATCH);
        else if (!take_clean_batch(job, game, &lines))
            status = take_lines(job, game, &lines, BATCH_BYTES);
        if (status != DONE)
            return status;
        if (should_stop(job, BATCH_BYTES))
            return INTERRUPTED;
    }
    game->lines = lines.count;
    return DONE;
}

static enum status sum_held(const struct job *job, const struct columns *held,
                            struct wide answers[RULE_SETS]) {
    if (job->kernel && job->kernel->sum_by_network && held->count <= MOST_FOR_NETWORK) {
        job->kernel->sum_by_network(held, answers);
        return DONE;
    }
    return sum_by_sorting(job, held, answers);
}

enum status game_finish(struct job *job, struct game *game, struct wide answers[RULE_SETS]) {
    if (game->hands == 0)
        return fail(job, NULL, NULL, "the input is empty: it has no hands");
    if (!game->tally)
        return sum_held(job, &game->held, answers);
    tally_add(game->tally, &game->held);
    game->held.count = 0;
    tally_sum(game->tally, answers);
    return DONE;
}

enum status solve_cards(struct job *job, struct span text, struct wide answers[RULE_SETS]) {
    struct game game;
    enum status status = game_open(&game, span_size(text));
    if (status == DONE)
        status = game_read(job, &game, text);
    if (status == DONE)
        status = game_finish(job, &game, answers);
    game_close(&game);
    return status;
}
