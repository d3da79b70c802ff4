// The rules of Camel Cards for one hand.
//
// A hand's strength is its type followed by its five cards, read as one number in base 13. So
// strengths sort as hands do.
//
// The type needs no sorting of the cards. Of the ten ways to pick two of them, the number that
// match (0, 1, 2, 3, 4, 6 or 10) is different for each type.
#ifndef AOC23_HAND_H
#define AOC23_HAND_H

#include <stdbool.h>
#include <stdint.h>

enum { HAND_SIZE = 5, CARD_KINDS = 13, JACK = 9, DISTINCT_HANDS = 371293 };

enum hand_type {
    HIGH_CARD,
    ONE_PAIR,
    TWO_PAIR,
    THREE_OF_A_KIND,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    FIVE_OF_A_KIND,
    HAND_TYPES,
};

// Part 1 plays by the plain rules, part 2 with jokers.
enum rules { PLAIN, JOKERS, RULE_SETS };

static const char CARD_LABELS[] = "23456789TJQKA";

// These tables have 16 entries, so that a vector can look them up too.
static const uint8_t VALUE_WITH_JOKERS[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10, 11, 12};

static const uint8_t TYPE_BY_MATCHES[16] = {
    [0] = HIGH_CARD,  [1] = ONE_PAIR,       [2] = TWO_PAIR,        [3] = THREE_OF_A_KIND,
    [4] = FULL_HOUSE, [6] = FOUR_OF_A_KIND, [10] = FIVE_OF_A_KIND,
};

// What a type becomes when its jacks are jokers. Only two pair cares how many there are.
enum { SEVERAL_JOKERS = 8 };
static const uint8_t PROMOTIONS[16] = {
    [HIGH_CARD] = ONE_PAIR,
    [ONE_PAIR] = THREE_OF_A_KIND,
    [TWO_PAIR] = FULL_HOUSE,
    [THREE_OF_A_KIND] = FOUR_OF_A_KIND,
    [FOUR_OF_A_KIND] = FIVE_OF_A_KIND,
    [SEVERAL_JOKERS + ONE_PAIR] = THREE_OF_A_KIND,
    [SEVERAL_JOKERS + TWO_PAIR] = FOUR_OF_A_KIND,
    [SEVERAL_JOKERS + THREE_OF_A_KIND] = FOUR_OF_A_KIND,
    [SEVERAL_JOKERS + FULL_HOUSE] = FIVE_OF_A_KIND,
    [SEVERAL_JOKERS + FOUR_OF_A_KIND] = FIVE_OF_A_KIND,
    [SEVERAL_JOKERS + FIVE_OF_A_KIND] = FIVE_OF_A_KIND,
};

struct hand {
    uint8_t cards[HAND_SIZE]; // positions in CARD_LABELS
};

static inline unsigned type_from_counts(unsigned matches, unsigned jokers) {
    unsigned type = TYPE_BY_MATCHES[matches];
    unsigned promoted = PROMOTIONS[type + (jokers > 1 ? SEVERAL_JOKERS : 0)];
    return type + (jokers > 0) * (promoted - type); // a branch here could not be predicted
}

static inline uint32_t hand_strength(const struct hand *hand, enum rules rules) {
    unsigned matches = 0, jokers = 0;
    uint32_t cards = 0;
    for (int i = 0; i < HAND_SIZE; i++) {
        uint8_t card = hand->cards[i];
        for (int earlier = 0; earlier < i; earlier++)
            matches += hand->cards[earlier] == card;
        jokers += rules == JOKERS && card == JACK;
        cards = cards * CARD_KINDS + (rules == JOKERS ? VALUE_WITH_JOKERS[card] : card);
    }
    return type_from_counts(matches, jokers) * DISTINCT_HANDS + cards;
}

enum { LONGEST_TIDY_LINE = sizeof "AAAAA 4294967295" };

// Writes a line as the puzzle has it, and returns its end.
static inline uint8_t *write_line(uint8_t *out, const struct hand *hand, uint32_t bid) {
    for (int i = 0; i < HAND_SIZE; i++)
        *out++ = (uint8_t)CARD_LABELS[hand->cards[i]];
    *out++ = ' ';
    for (uint32_t rest = bid; rest >= 10; rest /= 10)
        out++;
    uint8_t *digit = out;
    do
        *digit-- = (uint8_t)('0' + bid % 10);
    while (bid /= 10);
    out[1] = '\n';
    return out + 2;
}

// The type in a strength, numbered from 1 as the package does.
static inline uint8_t type_number(uint32_t strength) {
    return (uint8_t)(strength / DISTINCT_HANDS + 1);
}

#endif
