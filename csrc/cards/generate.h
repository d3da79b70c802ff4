#ifndef AOC23_CARDS_GENERATE_H
#define AOC23_CARDS_GENERATE_H

#include "common/job.h"

enum { MOST_BYTES_A_HAND = sizeof "AAAAA 1000" };

// Writes `count` lines to `out`, and their size in bytes to `size`.
enum status generate_hands(struct job *job, size_t count, uint64_t seed, uint8_t *out,
                           size_t *size);

#endif
