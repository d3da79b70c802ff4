// Random numbers that are the same on every platform, by the SplitMix64 method.
#ifndef AOC23_RANDOM_H
#define AOC23_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint32_t random_below(struct random *random, uint32_t bound) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed >> 32) * bound >> 32);
}

// Swaps a random one of items[index..count) into `index` and returns it: one step of a shuffle.
static inline uint16_t random_draw(struct random *random, uint16_t *items, uint32_t index,
                                   uint32_t count) {
    uint32_t chosen = index + random_below(random, count - index);
    uint16_t item = items[chosen];
    items[chosen] = items[index];
    items[index] = item;
    return item;
}

#endif
