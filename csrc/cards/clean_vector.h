// The vector kernel of day 7: checks and scores clean lines, several to an instruction.
//
// Lines differ in length, but what matters sits at their two ends. So the first step finds the
// line feeds and copies out eight bytes from each end of every line:
//
//     line   K3K9T 412
//     head   K3K9T 41     five cards and a space, always in the same places
//     tail    3K9T 412    the bid, always flush right
//
// Now every line fills one 64-bit lane, and the second step treats all lanes alike.
//
// Nothing looks at the middle of a line, and yet every byte is checked. A line with a good head
// and a tail that ends in n digits is at least 5 + 1 + n bytes long, and exactly so only if it is
// clean. So it is enough that those lengths add up to the size of the batch.
#include "cards/clean.h"

#include "common/simd.h"

enum {
    END_BYTES = 8, // in a head or a tail
    OVERREACH = 1 + END_BYTES,
    LINES_A_BLOCK = BLOCK_BYTES / 8,  // the shortest clean line has 8 bytes
    LANES = VECTOR_BYTES / END_BYTES, // lines in a vector
    GROUP = 2 * LANES,                // lines whose 32-bit results fill a vector
    NONE = 128,                       // as an index, looks up 0
};

// Bytes of a lane, the first being the lowest.
#define CARD_BYTES UINT64_C(0x000000FFFFFFFFFF)
#define SPACE_BYTE UINT64_C(0x0000FF0000000000)
#define LAST_BYTE UINT64_C(0xFF00000000000000)

struct line_ends {
    uint64_t heads[BATCH_ROOM + 1], tails[BATCH_ROOM];
    size_t count;
};

// Evidence gathered over a batch, and judged once at its end.
struct audit {
    u64s wrong;     // any set bit means that some line is not clean
    u8s non_digits; // how many bytes of the tails lie before their bids
};

// One hand in each 64-bit lane.
struct hands {
    u8s values[RULE_SETS]; // of the cards
    u32s counts;           // matching pairs + 16 * jacks
};

// The number that each four bytes make as digits.
VECTOR_INLINE u32s number_in_base(u8s digits, uint8_t base) {
    return join_u16s(join_bytes(digits, base), (uint16_t)(base * base));
}

VECTOR_INLINE uint64_t line_feeds(const uint8_t *block) {
    u8s found[BLOCK_VECTORS];
    for (size_t i = 0; i < BLOCK_VECTORS; i++)
        found[i] = (u8s)(load(block + i * VECTOR_BYTES) == '\n');
    return top_bits(found);
}

#ifndef WITH_WORDS_AROUND
VECTOR_INLINE void words_around(const uint8_t *block, uint64_t bits, uint64_t before[LINES_A_BLOCK],
                                uint64_t after[LINES_A_BLOCK]) {
    for (size_t i = 0; i < LINES_A_BLOCK; i++, bits &= bits - 1) {
        const uint8_t *marked = block + lowest_bit(bits);
        memcpy(&before[i], marked - END_BYTES, END_BYTES);
        memcpy(&after[i], marked + 1, END_BYTES);
    }
}
#endif

// Reads from END_BYTES before the blocks to OVERREACH bytes after them.
VECTOR_INLINE void copy_from_blocks(const uint8_t *text, size_t blocks, struct line_ends *ends) {
    size_t count = ends->count;
    for (const uint8_t *block = text; blocks--; block += BLOCK_BYTES) {
        uint64_t feeds = line_feeds(block);
        size_t found = count_bits(feeds);
        PREFETCH(block + BATCH_BYTES);
        // Always copy the most that there can be: spare copies cost less than a missed branch.
        words_around(block, feeds, &ends->tails[count], &ends->heads[count + 1]);
        count += found < LINES_A_BLOCK ? found : LINES_A_BLOCK;
    }
    ends->count = count;
}

// Takes the lines that end within the first `size` bytes of the text.
VECTOR_INLINE void copy_line_ends(struct span text, size_t size, struct line_ends *ends) {
    ends->count = 0;
    memcpy(&ends->heads[0], text.start, END_BYTES);
    size_t safe = span_size(text) - OVERREACH, blocks = (safe < size ? safe : size) / BLOCK_BYTES;
    copy_from_blocks(text.start, blocks, ends);

    size_t done = blocks * BLOCK_BYTES;
    if (done < size) { // the text ends here, perhaps with its page
        uint8_t padded[END_BYTES + 2 * BLOCK_BYTES + OVERREACH] = {0};
        memcpy(padded, text.start + done - END_BYTES, END_BYTES + span_size(text) - done);
        copy_from_blocks(padded + END_BYTES, (size - done + BLOCK_BYTES - 1) / BLOCK_BYTES, ends);
    }
}

// Fills the last group with clean lines, and returns how many it added.
VECTOR_INLINE size_t pad(struct line_ends *ends, bool crlf) {
    size_t added = 0;
    for (size_t i = ends->count; i % GROUP; i++, added++) {
        memcpy(&ends->heads[i], "22222 0\n", END_BYTES);
        memcpy(&ends->tails[i], crlf ? "22222 0\r" : "\n22222 0", END_BYTES);
    }
    return added;
}

VECTOR_INLINE struct hands read_hands(u8s heads, struct audit *audit) {
    // Once Q and T are moved up by 11, every card has its own low four bits. A slot without a card
    // is labelled '?', which belongs to another slot and so matches no byte.
    static const uint8_t labels[] = "?A23456789JKQ??T";
    static const uint8_t values[16] = {0, 12, 0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 10, 0, 0, 8};
    u8s slots = heads + ((u8s)((i8s)heads > 'K') & 11);
    audit->wrong |= (u64s)(look_up(table(labels), slots) ^ heads) & CARD_BYTES;
    audit->wrong |= (u64s)(heads ^ ' ') & SPACE_BYTE;
    u8s cards = look_up(table(values), slots);

    // Comparing the hand with itself turned by one and by two places meets all ten pairs.
    static const uint8_t by_one[16] = {1, 2, 3, 4, 0, 0, 0, 0, 9, 10, 11, 12, 8};
    static const uint8_t by_two[16] = {2, 3, 4, 0, 1, 0, 0, 0, 10, 11, 12, 8, 9};
    u8s counts = ((u8s)(cards == JACK) & 16) - (u8s)(cards == look_up(cards, table(by_one))) -
                 (u8s)(cards == look_up(cards, table(by_two)));

    return (struct hands){
        .values = {cards, look_up(table(VALUE_WITH_JOKERS), cards)},
        .counts = (u32s)sum_bytes((u8s)((u64s)counts & CARD_BYTES)),
    };
}

// The bid at the end of each tail, in two halves of four digits.
VECTOR_INLINE u32s read_bids(u8s tails, bool crlf, struct audit *audit) {
    if (crlf) {
        audit->wrong |= (u64s)(tails ^ '\r') & LAST_BYTE;
        tails = (u8s)((u64s)tails << 8);
    }
    u8s digits = tails - '0';
    u64s before_bid = (u64s)(digits > 9);
    audit->wrong |= before_bid & LAST_BYTE;
    before_bid |= before_bid >> 8;
    before_bid |= before_bid >> 16;
    before_bid |= before_bid >> 32;
    audit->non_digits -= (u8s)before_bid;
    return number_in_base(digits & ~(u8s)before_bid, 10);
}

// As type_from_counts, for both rule sets.
VECTOR_INLINE void find_types(u32s counts, u32s types[RULE_SETS]) {
    u8s jacks = (u8s)(counts >> 4);
    u8s plain = look_up(table(TYPE_BY_MATCHES), (u8s)counts);
    u8s promoted = look_up(table(PROMOTIONS), plain + ((u8s)((i8s)jacks > 1) & SEVERAL_JOKERS));
    u8s keep = (u8s)(jacks == 0);
    types[PLAIN] = (u32s)plain;
    types[JOKERS] = (u32s)((plain & keep) | (promoted & ~keep));
}

// As key_of, without the type's column.
VECTOR_INLINE u32s key_halves(u8s values) {
    static const uint8_t rows_first[16] = {0, 1, NONE, NONE, 3,  4,  NONE, 2,
                                           8, 9, NONE, NONE, 11, 12, NONE, 10};
    return join_u16s(join_bytes(look_up(values, table(rows_first)), CARD_KINDS), KEY_COLUMNS);
}

VECTOR_INLINE void write_keys(const uint64_t *heads, struct columns out, struct audit *audit) {
    struct hands first = read_hands(load(heads), audit);
    struct hands second = read_hands(load(heads + LANES), audit);
    u32s types[RULE_SETS];
    find_types((u32s)narrow(first.counts, second.counts), types);
    for (int rules = 0; rules < RULE_SETS; rules++) {
        u16s keys = narrow(key_halves(first.values[rules]), key_halves(second.values[rules]));
        store(&out.keys[rules][out.count], (u32s)keys + types[rules] + FIRST_TYPE_COLUMN);
    }
}

// The compiler drops the work on types and jokers here, which the tally does not need.
VECTOR_INLINE u32s card_halves(const uint64_t *heads, struct audit *audit) {
    static const uint8_t in_halves[16] = {NONE, NONE, 0, 1, NONE, 2,  3,  4,
                                          NONE, NONE, 8, 9, NONE, 10, 11, 12};
    u8s values = read_hands(load(heads), audit).values[PLAIN];
    return number_in_base(look_up(values, table(in_halves)), CARD_KINDS);
}

VECTOR_INLINE void write_cards(const uint64_t *heads, struct columns out, struct audit *audit) {
    u16s halves = narrow(card_halves(heads, audit), card_halves(heads + LANES, audit));
    store(&out.cards[out.count], join_u16s(halves, HALF_VALUES));
}

VECTOR_INLINE void write_bids(const uint64_t *tails, bool crlf, struct columns out,
                              struct audit *audit) {
    u16s halves =
        narrow(read_bids(load(tails), crlf, audit), read_bids(load(tails + LANES), crlf, audit));
    store(&out.bids[out.count], join_u16s(halves, 10000));
}

// Writes the lines to the columns. Returns the bytes that they take if all are clean, or 0.
VECTOR_INLINE size_t score_lines(struct line_ends *ends, const struct tally *tally,
                                 struct columns out) {
    bool crlf = ends->tails[0] >> 56 == '\r';
    size_t padding = pad(ends, crlf), count = ends->count + padding;
    struct audit audit = {{0}, {0}};
    for (size_t i = 0; i < count; i += GROUP, out.count += GROUP) {
        if (tally)
            write_cards(&ends->heads[i], out, &audit);
        else
            write_keys(&ends->heads[i], out, &audit);
        write_bids(&ends->tails[i], crlf, out, &audit);
        // One group behind, so that the cards have reached memory.
        for (size_t back = 1; tally && i > 0 && back <= GROUP; back++)
            PREFETCH(&tally->piles[out.cards[out.count - back]]);
    }

    size_t digits = count * END_BYTES - padding; // each line of padding has one
    u64s non_digits = sum_bytes(audit.non_digits);
    for (size_t lane = 0; lane < LANES; lane++) {
        if (audit.wrong[lane])
            return 0;
        digits -= non_digits[lane];
    }
    return ends->count * (HAND_SIZE + strlen(crlf ? " \r\n" : " \n")) + digits;
}

VECTORISED static size_t read_clean_by_vectors(struct span text, const struct tally *tally,
                                               struct columns *columns) {
    if (span_size(text) < OVERREACH)
        return 0;
    size_t size = span_size(text) < BATCH_BYTES ? span_size(text) : BATCH_BYTES;
    struct line_ends ends;
    copy_line_ends(text, size, &ends);
    if (ends.count == 0)
        return 0;
    // Two calls, so that each gets a loop without the other's work.
    size_t bytes = tally ? score_lines(&ends, tally, *columns) : score_lines(&ends, NULL, *columns);

    while (size > 0 && text.start[size - 1] != '\n')
        size--;
    if (bytes == 0 || bytes != size)
        return 0;
    columns->count += ends.count;
    return bytes;
}
