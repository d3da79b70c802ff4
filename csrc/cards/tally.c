// Ranks any number of hands in fixed memory, with no sort at all.
//
// There are only 13^5 different hands. A line's rank is 1 + (the lines with weaker hands) + (the
// earlier lines with the same hand). The last term is known as soon as the line is read, and is the
// same under both rule sets. The rest needs just each hand's number of copies and sum of bids.
#include "cards/tally.h"

#include "common/compiler.h"

// The hands of one type that have been met so far.
struct of_type {
    uint32_t hands;
    uint64_t bids;
};

void tally_add(struct tally *tally, const struct columns *hands) {
    struct wide ties = tally->ties;
    const struct columns in = *hands;
    UNROLLED
    for (size_t i = 0; i < in.count; i++) {
        uint32_t cards = in.cards[i], bid = in.bids[i];
        struct pile *pile = &tally->piles[cards];
        wide_add(&ties, (uint64_t)bid * pile->copies++);
        pile->bids += bid;
        if (pile->bids < bid)
            tally->carries[cards]++;
    }
    tally->ties = ties;
}

// Meeting the hands in the order of their cards, whatever their type, meets the hands of each type
// in order of rank. The weaker types are accounted for afterwards.
static struct wide sum_winnings(const struct tally *tally, enum rules rules) {
    uint8_t card_by_value[CARD_KINDS];
    for (int card = 0; card < CARD_KINDS; card++)
        card_by_value[rules == JOKERS ? VALUE_WITH_JOKERS[card] : card] = (uint8_t)card;

    struct wide total = tally->ties;
    struct of_type by_type[HAND_TYPES] = {{0, 0}};
    for (uint32_t first_four = 0; first_four < DISTINCT_HANDS / CARD_KINDS; first_four++) {
        uint8_t held[CARD_KINDS] = {0};
        unsigned matches = 0;
        uint32_t number = 0, rest = first_four;
        for (uint32_t weight = CARD_KINDS; weight < DISTINCT_HANDS; weight *= CARD_KINDS) {
            uint8_t card = card_by_value[rest % CARD_KINDS];
            rest /= CARD_KINDS;
            number += card * weight;
            matches += held[card]++;
        }
        for (int value = 0; value < CARD_KINDS; value++) {
            uint8_t card = card_by_value[value];
            unsigned jokers = rules == JOKERS ? held[JACK] + (card == JACK ? 1U : 0U) : 0;
            struct of_type *so_far = &by_type[type_from_counts(matches + held[card], jokers)];
            struct pile pile = tally->piles[number + card];
            uint64_t bids = (uint64_t)tally->carries[number + card] << 32 | pile.bids;
            wide_add_product(&total, bids, so_far->hands);
            so_far->hands += pile.copies;
            so_far->bids += bids;
        }
    }
    uint32_t weaker = 0;
    for (int type = 0; type < HAND_TYPES; type++) {
        wide_add(&total, by_type[type].bids); // ranks start from 1
        wide_add_product(&total, by_type[type].bids, weaker);
        weaker += by_type[type].hands;
    }
    return total;
}

void tally_sum(const struct tally *tally, struct wide totals[RULE_SETS]) {
    totals[PLAIN] = sum_winnings(tally, PLAIN);
    totals[JOKERS] = sum_winnings(tally, JOKERS);
}
