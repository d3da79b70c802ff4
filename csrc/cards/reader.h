// The grammar of a day 7 line. It knows every accepted form and finds every error.
#ifndef AOC23_CARDS_READER_H
#define AOC23_CARDS_READER_H

#include "cards/hand.h"
#include "common/job.h"

enum { MAX_LINE_BYTES = 4096 };
#define MAX_BID UINT32_MAX
#define MAX_HANDS UINT32_MAX

struct entry {
    bool present; // false for a line with nothing on it
    struct hand hand;
    uint32_t bid;
};

enum status read_entry(struct job *job, const struct line *line, struct entry *entry);

// Reads a text that is five cards and nothing else.
enum status read_lone_hand(struct job *job, struct span text, struct hand *hand);

#endif
