// Every hand with its rank, for people to look at.
#ifndef AOC23_RANKING_H
#define AOC23_RANKING_H

#include "cards/hand.h"
#include "common/job.h"

// Python and NumPy read these in place, so the fields are sized to leave no padding.
struct ranked_hand {
    uint64_t rank;
    char cards[HAND_SIZE];
    uint8_t type; // from 1
    char plays_as[HAND_SIZE + 1];
    uint32_t bid;
    uint64_t winnings, line;
};

// Writes the hands of `text`, weakest first. It must hold `count` of them.
enum status rank_hands(struct job *job, struct span text, enum rules rules,
                       struct ranked_hand *rows, size_t count);

#endif
