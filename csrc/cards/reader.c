#include "cards/reader.h"

// One more than each card's position in CARD_LABELS, so that 0 means no card.
// clang-format off
static const uint8_t CARD_CODES[256] = {
    ['2'] = 1, ['3'] = 2,  ['4'] = 3,  ['5'] = 4,  ['6'] = 5, ['7'] = 6, ['8'] = 7, ['9'] = 8,
    ['T'] = 9, ['J'] = 10, ['Q'] = 11, ['K'] = 12, ['A'] = 13,
    ['t'] = 9, ['j'] = 10, ['q'] = 11, ['k'] = 12, ['a'] = 13,
};
// clang-format on

static const char UNKNOWN_CARD[] = "unknown card {found}; the cards are 23456789TJQKA";

struct cursor {
    struct job *job;
    const struct line *line;
    const uint8_t *at, *end;
};

static enum status fail_here(const struct cursor *cursor, const char *message) {
    return fail(cursor->job, cursor->line, cursor->at, message);
}

static bool take(struct cursor *cursor, uint8_t byte) {
    bool found = cursor->at < cursor->end && *cursor->at == byte;
    cursor->at += found;
    return found;
}

static bool at_digit(const struct cursor *cursor) {
    return cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9';
}

// Takes blanks with at most one comma or semicolon among them.
static bool take_separator(struct cursor *cursor) {
    const uint8_t *start = cursor->at;
    cursor->at = skip_blanks(start, cursor->end);
    if (take(cursor, ',') || take(cursor, ';'))
        cursor->at = skip_blanks(cursor->at, cursor->end);
    return cursor->at > start;
}

// Spreadsheets save empty fields as their separators, and some quote them.
static bool has_only_empty_fields(struct cursor cursor) {
    do {
        if (take(&cursor, '"') && !take(&cursor, '"'))
            return false;
    } while (take_separator(&cursor));
    return cursor.at == cursor.end;
}

static bool at_end_of_field(struct cursor cursor) {
    return cursor.at == cursor.end || take_separator(&cursor) || take(&cursor, '"');
}

static enum status read_cards(struct cursor *cursor, struct hand *hand) {
    const uint8_t *start = cursor->at;
    size_t count = 0;
    for (; cursor->at < cursor->end; cursor->at++, count++) {
        uint8_t code = CARD_CODES[*cursor->at];
        if (!code)
            break;
        if (count < HAND_SIZE)
            hand->cards[count] = code - 1;
    }
    if (!at_end_of_field(*cursor))
        return fail_here(cursor, UNKNOWN_CARD);
    if (count != HAND_SIZE)
        return fail_with_numbers(cursor->job, cursor->line, start,
                                 "a hand has five cards, but this one has {got}", count, HAND_SIZE);
    return DONE;
}

static enum status read_bid(struct cursor *cursor, uint32_t *bid) {
    const uint8_t *start = cursor->at;
    if (!at_digit(cursor)) {
        bool negative = take(cursor, '-') && at_digit(cursor);
        cursor->at = start;
        return fail_here(cursor,
                         negative ? "a bid cannot be negative" : "expected a bid, found {found}");
    }
    uint64_t value = 0;
    while (at_digit(cursor)) {
        value = value * 10 + (uint8_t)(*cursor->at++ - '0');
        if (value > MAX_BID)
            return fail_with_numbers(cursor->job, cursor->line, start,
                                     "this bid is over the limit of {wanted}", 0, MAX_BID);
    }
    struct cursor ahead = *cursor;
    if ((take(&ahead, '.') || take(&ahead, ',')) && at_digit(&ahead))
        return fail_here(cursor, "a bid is a whole number in plain digits, without {found}");
    *bid = (uint32_t)value;
    return DONE;
}

enum status read_entry(struct job *job, const struct line *line, struct entry *entry) {
    if (span_size(line->whole) > MAX_LINE_BYTES)
        return fail_with_numbers(job, line, line->whole.start,
                                 "this line is over the limit of {wanted} bytes", 0,
                                 MAX_LINE_BYTES);
    struct span content = trimmed(line->whole);
    struct cursor cursor = {job, line, content.start, content.end};
    entry->present = !has_only_empty_fields(cursor);
    if (!entry->present)
        return DONE;

    bool quoted = take(&cursor, '"');
    if (read_cards(&cursor, &entry->hand) != DONE)
        return BAD_INPUT;
    if (quoted && !take(&cursor, '"'))
        return fail_here(&cursor, "expected a closing quote after the cards, found {found}");
    if (!take_separator(&cursor))
        return fail_here(&cursor, "expected a space and a bid after the cards, found {found}");

    quoted = take(&cursor, '"');
    if (read_bid(&cursor, &entry->bid) != DONE)
        return BAD_INPUT;
    if (quoted && !take(&cursor, '"'))
        return fail_here(&cursor, "expected a closing quote after the bid, found {found}");
    struct cursor rest = cursor;
    if (rest.at == rest.end || (take_separator(&rest) && has_only_empty_fields(rest)))
        return DONE;
    cursor.at = skip_blanks(cursor.at, cursor.end);
    return fail_here(&cursor, "unexpected {found} after the bid");
}

enum status read_lone_hand(struct job *job, struct span text, struct hand *hand) {
    struct line line = {1, text};
    struct cursor cursor = {job, &line, text.start, text.end};
    if (read_cards(&cursor, hand) != DONE)
        return BAD_INPUT;
    return cursor.at == cursor.end ? DONE : fail_here(&cursor, UNKNOWN_CARD);
}
