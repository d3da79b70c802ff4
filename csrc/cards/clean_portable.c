// The portable kernel of day 7: reads a clean line without a branch that depends on its content.
//
// One look-up gives a card's value under both rule sets, in the two halves of a word, so that each
// multiplication works on both keys. The bid is taken as one word too, and its digits are found and
// added up all at once, by the method known as SWAR (SIMD within a register).
#include "cards/clean.h"

#include "common/bits.h"

enum { BID_AT = HAND_SIZE + 1, REACH = BID_AT + 8 + 1 }; // a line is read that far from its start

// The top bit says that it is a card, and is left behind when the keys are cut to 16 bits.
#define IS_CARD (UINT64_C(1) << 63)
#define CARD(plain, with_jokers) (IS_CARD | (uint64_t)(with_jokers) << 32 | (plain))
// clang-format off
static const uint64_t VALUES[256] = {
    ['2'] = CARD(0, 1), ['3'] = CARD(1, 2), ['4'] = CARD(2, 3), ['5'] = CARD(3, 4),
    ['6'] = CARD(4, 5), ['7'] = CARD(5, 6), ['8'] = CARD(6, 7), ['9'] = CARD(7, 8),
    ['T'] = CARD(8, 9), ['J'] = CARD(9, 0), ['Q'] = CARD(10, 10), ['K'] = CARD(11, 11),
    ['A'] = CARD(12, 12),
};
// clang-format on

static inline void write_keys(const uint64_t cards[HAND_SIZE], struct columns *out) {
    uint64_t held = 0; // four bits for each kind of card
    unsigned matches = 0;
    UNROLLED
    for (int i = 0; i < HAND_SIZE; i++) {
        unsigned place = 4 * (unsigned)cards[i];
        matches += (unsigned)(held >> place) & 15;
        held += UINT64_C(1) << place;
    }
    uint64_t high = (cards[0] * CARD_KINDS + cards[1]) * KEY_COLUMNS;
    uint64_t low = (cards[3] * CARD_KINDS + cards[4]) * KEY_COLUMNS + cards[2];
    unsigned jokers[RULE_SETS] = {0, (unsigned)(held >> 4 * JACK) & 15};
    for (int rules = 0; rules < RULE_SETS; rules++, high >>= 32, low >>= 32) {
        unsigned column = FIRST_TYPE_COLUMN + type_from_counts(matches, jokers[rules]);
        out->keys[rules][out->count] = (struct key){(uint16_t)(high + column), (uint16_t)low};
    }
}

static inline void write_cards(const uint64_t cards[HAND_SIZE], const struct tally *tally,
                               struct columns *out) {
    uint32_t number = 0;
    for (int i = 0; i < HAND_SIZE; i++)
        number = number * CARD_KINDS + (uint32_t)cards[i];
    out->cards[out->count] = number;
    PREFETCH(&tally->piles[number]);
}

// Eight digits, the first in the lowest byte, are joined in twos, then in fours, then all.
static inline uint32_t number_from(uint64_t digits) {
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    return (uint32_t)(digits * 10000 + (digits >> 32));
}

size_t read_clean_by_words(struct span text, const struct tally *tally, struct columns *columns) {
    if (span_size(text) < REACH)
        return 0;
    size_t room = span_size(text) - REACH;
    const uint8_t *at = text.start, *last = at + (room < BATCH_BYTES ? room : BATCH_BYTES);
    struct columns out = *columns;
    while (at <= last) {
        uint64_t cards[HAND_SIZE], all_cards = IS_CARD;
        for (int i = 0; i < HAND_SIZE; i++)
            all_cards &= cards[i] = VALUES[at[i]];
        // A byte that is no digit gets its top bit set. The last one always counts as none.
        uint64_t digits = word_at(at + BID_AT) ^ EACH_BYTE('0');
        uint64_t ends = ((digits + EACH_BYTE(0x80 - 10)) | digits) & EACH_BYTE(0x80);
        size_t length = lowest_bit(ends | UINT64_C(1) << 63) / 8;
        const uint8_t *end = at + BID_AT + length;
        if (!all_cards || at[HAND_SIZE] != ' ' || length == 0)
            break;
        if (*end != '\n' && (*end != '\r' || *++end != '\n'))
            break;
        if (tally)
            write_cards(cards, tally, &out);
        else
            write_keys(cards, &out);
        out.bids[out.count++] = number_from(digits << (64 - 8 * length));
        at = end + 1;
    }
    columns->count = out.count;
    return (size_t)(at - text.start);
}
