// A counting sort in two readings of the text. The first counts the hands of each strength, which
// tells where each strength begins. The second puts every hand straight into its row.
#include "cards/ranking.h"

#include <stdlib.h>

#include "cards/reader.h"

enum { STRENGTHS = HAND_TYPES * DISTINCT_HANDS };

// Jokers do best as the commonest other card. Among equals, take the strongest.
static uint8_t best_stand_in(const struct hand *hand) {
    uint8_t held[CARD_KINDS] = {0}, best = CARD_KINDS - 1;
    for (int i = 0; i < HAND_SIZE; i++)
        held[hand->cards[i]]++;
    held[JACK] = 0;
    for (uint8_t card = best; card-- > 0;)
        best = held[card] > held[best] ? card : best;
    return best;
}

static struct ranked_hand describe(const struct entry *entry, enum rules rules, uint64_t rank,
                                   uint64_t line) {
    struct ranked_hand row = {
        .rank = rank,
        .type = type_number(hand_strength(&entry->hand, rules)),
        .bid = entry->bid,
        .winnings = rank * entry->bid,
        .line = line,
    };
    uint8_t stand_in = rules == JOKERS ? best_stand_in(&entry->hand) : JACK;
    for (int i = 0; i < HAND_SIZE; i++) {
        uint8_t card = entry->hand.cards[i];
        row.cards[i] = CARD_LABELS[card];
        row.plays_as[i] = CARD_LABELS[card == JACK ? stand_in : card];
    }
    return row;
}

// Steps the counter of each hand's strength. Given rows, it takes the new value as the rank.
static enum status count_off(struct job *job, struct span text, enum rules rules,
                             uint32_t *counters, struct ranked_hand *rows, size_t count) {
    struct line line;
    for (struct lines lines = lines_of(text, 0); next_line(&lines, &line);) {
        struct entry entry;
        if (should_stop(job, span_size(line.whole) + 1))
            return INTERRUPTED;
        if (read_entry(job, &line, &entry) != DONE)
            return BAD_INPUT;
        if (!entry.present)
            continue;
        uint32_t rank = ++counters[hand_strength(&entry.hand, rules)];
        if (rows && rank <= count)
            rows[rank - 1] = describe(&entry, rules, rank, line.number);
    }
    return DONE;
}

enum status rank_hands(struct job *job, struct span text, enum rules rules,
                       struct ranked_hand *rows, size_t count) {
    uint32_t *counters = calloc(STRENGTHS, sizeof *counters);
    if (!counters)
        return NO_MEMORY;
    enum status status = count_off(job, text, rules, counters, NULL, 0);
    uint32_t weaker = 0;
    for (size_t strength = 0; strength < STRENGTHS; strength++) {
        uint32_t equal = counters[strength];
        if (equal) // pages that are never written cost nothing
            counters[strength] = weaker;
        weaker += equal;
    }
    if (status == DONE && weaker != count)
        status = fail_with_numbers(job, NULL, NULL, "expected {wanted} hands, found {got}", weaker,
                                   count);
    if (status == DONE)
        status = count_off(job, text, rules, counters, rows, count);
    free(counters);
    return status;
}
