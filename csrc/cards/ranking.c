#include "cards/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "cards/sort.h"
#include "common/bits.h"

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

static struct hand hand_of(struct key plain) {
    struct hand hand;
    uint32_t cards = cards_of(plain);
    for (int i = HAND_SIZE; i-- > 0; cards /= CARD_KINDS)
        hand.cards[i] = (uint8_t)(cards % CARD_KINDS);
    return hand;
}

static void describe(const struct columns *hands, size_t index, enum rules rules, uint64_t rank,
                     struct ranked_hand *row) {
    struct hand hand = hand_of(hands->keys[PLAIN][index]);
    *row = (struct ranked_hand){
        .rank = rank,
        .type = (uint8_t)(type_of(hands->keys[rules][index]) + 1),
        .bid = hands->bids[index],
        .winnings = rank * hands->bids[index],
        .line = hands->lines[index],
    };
    bool has_jokers = false;
    for (int i = 0; i < HAND_SIZE; i++) {
        row->cards[i] = row->plays_as[i] = CARD_LABELS[hand.cards[i]];
        has_jokers |= rules == JOKERS && hand.cards[i] == JACK;
    }
    if (!has_jokers)
        return;
    uint8_t stand_in = best_stand_in(&hand);
    for (int i = 0; i < HAND_SIZE; i++)
        row->plays_as[i] = CARD_LABELS[hand.cards[i] == JACK ? stand_in : hand.cards[i]];
}

enum status rank_hands(struct job *job, const struct columns *hands, enum rules rules,
                       struct ranked_hand *rows) {
    struct sorter *sorter = new_sorter(hands->count);
    if (!sorter)
        return NO_MEMORY;
    const struct key *keys = hands->keys[rules];
    order_by_low_half(job, sorter, keys, hands->count);
    size_t done = 0;
    for (; done < hands->count && !should_stop(job, sizeof *rows); done++) {
        uint32_t hand = sorter->order[done], rank = next_rank(sorter, keys[hand]);
        describe(hands, hand, rules, rank, &rows[rank - 1]);
    }
    free(sorter);
    return done == hands->count ? DONE : INTERRUPTED;
}

enum status write_hands(struct job *job, const struct columns *hands, uint8_t *out, size_t *size) {
    uint8_t *at = out;
    for (size_t i = 0; i < hands->count; i++) {
        if (should_stop(job, LONGEST_TIDY_LINE))
            return INTERRUPTED;
        struct hand hand = hand_of(hands->keys[PLAIN][i]);
        at = write_line(at, &hand, hands->bids[i]);
    }
    *size = (size_t)(at - out);
    return DONE;
}

// The five cards are one word, and the wanted ones are tried at each place in it.
enum status select_rows(struct job *job, struct span rows, struct span cards, uint8_t *out,
                        size_t *count) {
    const size_t row_size = sizeof(struct ranked_hand), length = span_size(cards);
    size_t found = *count = 0;
    if (length > HAND_SIZE)
        return DONE;
    uint8_t padded[8] = {0};
    memcpy(padded, cards.start, length);
    const uint64_t wanted = word_at(padded), mask = (UINT64_C(1) << 8 * length) - 1;
    for (; span_size(rows) >= row_size; rows.start += row_size) {
        uint64_t hand = word_at(rows.start + offsetof(struct ranked_hand, cards));
        bool has_them = false;
        for (size_t place = 0; place + length <= HAND_SIZE; place++)
            has_them |= (hand >> 8 * place & mask) == wanted;
        if (out && has_them)
            memcpy(out + found * row_size, rows.start, row_size);
        found += has_them;
        if (should_stop(job, row_size))
            return INTERRUPTED;
    }
    *count = found;
    return DONE;
}
