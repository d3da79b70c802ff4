// Deals hands like the puzzle's: the type is drawn first, since random cards are nearly always
// high card or one pair. No hand repeats until all have been dealt. No bid repeats until all have
// been used.
#include "cards/generate.h"

#include <stdlib.h>

#include "cards/hand.h"
#include "common/random.h"

enum {
    HIGHEST_BID = 1000,
    FEWEST_TO_DOUBT = 100, // as in aoc23/_input/damage.py
};

static const struct {
    uint8_t pattern[HAND_SIZE]; // equal numbers stand for equal cards
    uint32_t percent, hands;
} TYPES[HAND_TYPES] = {
    [HIGH_CARD] = {{0, 1, 2, 3, 4}, 19, 154440}, [ONE_PAIR] = {{0, 0, 1, 2, 3}, 25, 171600},
    [TWO_PAIR] = {{0, 0, 1, 1, 2}, 18, 25740},   [THREE_OF_A_KIND] = {{0, 0, 0, 1, 2}, 17, 17160},
    [FULL_HOUSE] = {{0, 0, 0, 1, 1}, 10, 1560},  [FOUR_OF_A_KIND] = {{0, 0, 0, 0, 1}, 10, 780},
    [FIVE_OF_A_KIND] = {{0, 0, 0, 0, 0}, 1, 13},
};

struct dealer {
    struct random random;
    uint16_t cards[CARD_KINDS], places[HAND_SIZE], bids[HIGHEST_BID];
    uint32_t dealt_of_type[HAND_TYPES];
    uint8_t dealt[DISTINCT_HANDS / 8 + 1];
};

static int draw_type(struct dealer *dealer) {
    uint32_t ticket = random_below(&dealer->random, 100);
    int type = 0;
    while (ticket >= TYPES[type].percent)
        ticket -= TYPES[type++].percent;
    return type;
}

static struct hand draw_hand(struct dealer *dealer, int type) {
    struct hand hand = {{0}};
    for (uint32_t i = 0; i < HAND_SIZE; i++) {
        random_draw(&dealer->random, dealer->cards, i, CARD_KINDS);
        uint16_t place = random_draw(&dealer->random, dealer->places, i, HAND_SIZE);
        hand.cards[place] = (uint8_t)dealer->cards[TYPES[type].pattern[i]];
    }
    return hand;
}

static bool mark_as_dealt(struct dealer *dealer, const struct hand *hand) {
    uint32_t number = hand_strength(hand, PLAIN) % DISTINCT_HANDS;
    uint8_t bit = (uint8_t)(1 << number % 8), before = dealer->dealt[number / 8];
    dealer->dealt[number / 8] |= bit;
    return !(before & bit);
}

static struct hand draw_new_hand(struct dealer *dealer) {
    int type = draw_type(dealer);
    while (dealer->dealt_of_type[type] == TYPES[type].hands)
        type = draw_type(dealer);
    // Every real input has JJJJJ, which trips many solutions.
    struct hand hand = {{JACK, JACK, JACK, JACK, JACK}};
    if (type != FIVE_OF_A_KIND)
        hand = draw_hand(dealer, type);
    while (!mark_as_dealt(dealer, &hand))
        hand = draw_hand(dealer, type);
    dealer->dealt_of_type[type]++;
    return hand;
}

static void count_from(uint16_t first, uint16_t *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        items[i] = (uint16_t)(first + i);
}

enum status generate_hands(struct job *job, size_t count, uint64_t seed, uint8_t *out,
                           size_t *size) {
    struct dealer *dealer = calloc(1, sizeof *dealer);
    if (!dealer)
        return NO_MEMORY;
    dealer->random.state = seed;
    count_from(0, dealer->cards, CARD_KINDS);
    count_from(0, dealer->places, HAND_SIZE);
    count_from(1, dealer->bids, HIGHEST_BID);

    // With bids up to 1,000, a shorter game would look like a real one that was cut short.
    uint32_t bids = FEWEST_TO_DOUBT <= count && count < HIGHEST_BID ? (uint32_t)count : HIGHEST_BID;
    uint8_t *at = out;
    size_t line = 0;
    for (; line < count && !should_stop(job, MOST_BYTES_A_HAND); line++) {
        struct hand hand =
            line < DISTINCT_HANDS ? draw_new_hand(dealer) : draw_hand(dealer, draw_type(dealer));
        uint32_t turn = (uint32_t)(line % HIGHEST_BID);
        at = write_line(at, &hand, random_draw(&dealer->random, dealer->bids, turn, bids));
    }
    free(dealer);
    *size = (size_t)(at - out);
    return line == count ? DONE : INTERRUPTED;
}
