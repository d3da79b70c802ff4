// Day 7 from text to answers. The text may arrive in blocks, and memory stays bounded.
#ifndef AOC23_GAME_H
#define AOC23_GAME_H

#include "cards/tally.h"
#include "common/job.h"
#include "common/wide.h"

struct game {
    struct columns held; // read, but not tallied
    size_t most_held;
    struct tally *tally; // NULL while there are few enough hands to sort
    uint64_t hands, lines;
};

// `expected_bytes` only tunes the speed; it is 0 if unknown. Call game_close whatever the result.
enum status game_open(struct game *game, size_t expected_bytes);

// Opens a game, and reads a whole text so that every hand stays in `held`, ready to be ranked.
enum status game_deal(struct job *job, struct game *game, struct span text);

// Every block but the last must end with a whole line end.
enum status game_read(struct job *job, struct game *game, struct span block);

// The answers for all that has been read so far.
enum status game_finish(struct job *job, struct game *game, struct wide answers[RULE_SETS]);

void game_close(struct game *game);

// All of the above, for a whole text.
enum status solve_cards(struct job *job, struct span text, struct wide answers[RULE_SETS]);

#endif
