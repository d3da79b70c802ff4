// Ranks a small game with a bitonic sorting network: a fixed series of comparisons, with no branch
// on the hands, so that a vector makes several at once.
//
// The network merges sorted runs into runs twice as long, in stages. A stage pairs up all the
// places, and puts the lesser number of each pair first. The first stage of a merge pairs places
// that mirror each other, which leaves the lesser half of the numbers in the first half of the run.
// The other stages finish each half, at a distance that keeps halving:
//
//     two runs      2 4 5 8 1 3 6 7
//     mirrored      2 4 3 1 8 5 6 7     first with last, second with last but one, and so on
//     distance 2    2 1 3 4 6 5 8 7
//     distance 1    1 2 3 4 5 6 7 8
//
// Each stage thus pairs place p with place p ^ flip. Here the flips are 7, 2 and 1.
//
// The numbers stand on a sheet whose rows are vectors, and the places run down its columns:
//
//     row   0      0  128  256  ...   896
//     row   1      1  129  257  ...   897
//     ...
//     row 127    127  255  383  ...  1023
//
// So nearly every stage is a plain minimum and maximum of two rows: on this sheet, 49 of the 55.
//
// That is the sheet for eight lanes. With sixteen it has 64 rows.
//
// A hand's number is its strength above a tag of ten bits. In a real game that tag is the bid, so
// the sum is a vector's work too. A larger bid does not fit, and equal hands would be sorted by
// their bids. Then the tag is the hand's index, which keeps them in order and leads back to the
// bid.
#include "cards/sort.h"
#include "common/simd.h"

enum {
    COLUMNS = VECTOR_BYTES / sizeof(uint32_t),
    MOST_ROWS = MOST_FOR_NETWORK / COLUMNS,
    NO_HAND = HAND_TYPES * DISTINCT_HANDS, // strengths from here on fill up the sheet
    BAND = 16, // as many rows as the registers can hold, and so take through stages with no store
};

static_assert(NO_HAND + MOST_FOR_NETWORK <= UINT32_MAX >> INDEX_BITS, "a number must fit a lane");
static_assert(COLUMNS == 8 || COLUMNS == 16, "the merges are spelled out for these widths");

struct sheet {
    size_t height; // a power of two, and at least a band
    union {
        u32s rows[MOST_ROWS];
        uint32_t numbers[MOST_FOR_NETWORK]; // row by row
    };
};

// The first stage of a merge: mirrored, or half a run apart if it finishes a longer merge.
enum pairing { MIRRORED, HALF_APART };

// Rows stay in registers only if every index is a constant. That is why the sizes below are spelled
// out, and not counted up in loops.

// One stage, which pairs row i with row i ^ flip. A flip of 0 pairs nothing.
VECTOR_INLINE void order_rows(u32s *rows, size_t count, size_t flip) {
    for (size_t i = 0; i < count; i++)
        if (i < (i ^ flip)) {
            u32s first = rows[i], second = rows[i ^ flip];
            rows[i] = lesser_u32s(first, second);
            rows[i ^ flip] = greater_u32s(first, second);
        }
}

// Merges each `run` of up to a band of rows.
VECTOR_INLINE void merge_rows(u32s *rows, size_t count, size_t run, enum pairing pairing) {
    order_rows(rows, count, pairing == MIRRORED ? run - 1 : run / 2);
    order_rows(rows, count, run / 4);
    order_rows(rows, count, run / 8);
    order_rows(rows, count, run / 16);
}

VECTOR_INLINE void sort_bands(struct sheet *sheet) {
    for (u32s *band = sheet->rows, *end = band + sheet->height; band < end; band += BAND) {
        merge_rows(band, BAND, 2, MIRRORED);
        merge_rows(band, BAND, 4, MIRRORED);
        merge_rows(band, BAND, 8, MIRRORED);
        merge_rows(band, BAND, 16, MIRRORED);
    }
}

// The early stages of a merge, which pair rows of different bands. They need only one row from each
// band at a time: the same row, or in the run's second half its mirror image.
VECTOR_INLINE void merge_across_bands(struct sheet *sheet, size_t bands, enum pairing pairing) {
    for (u32s *run = sheet->rows, *end = run + sheet->height; run < end; run += bands * BAND)
        for (size_t row = 0; row < BAND; row++) {
            size_t partner = pairing == MIRRORED ? BAND - 1 - row : row;
            u32s held[MOST_ROWS / BAND];
            for (size_t band = 0; band < bands; band++)
                held[band] = run[band * BAND + (band < bands / 2 ? row : partner)];
            merge_rows(held, bands, bands, pairing);
            for (size_t band = 0; band < bands; band++)
                run[band * BAND + (band < bands / 2 ? row : partner)] = held[band];
        }
}

// The last stages of a merge.
VECTORISED static void merge_within_bands(struct sheet *sheet) {
    for (u32s *band = sheet->rows, *end = band + sheet->height; band < end; band += BAND)
        merge_rows(band, BAND, BAND, HALF_APART);
}

// Merges each run of so many bands, in all the columns at once.
VECTOR_INLINE void merge_bands(struct sheet *sheet, size_t bands, enum pairing pairing) {
    if (bands == 2)
        merge_across_bands(sheet, 2, pairing);
    else if (bands == 4)
        merge_across_bands(sheet, 4, pairing);
    else if (bands == 8 && MOST_ROWS / BAND == 8)
        merge_across_bands(sheet, MOST_ROWS / BAND, pairing);
    merge_within_bands(sheet);
}

// What the stages that pair different columns leave in `row`.
VECTOR_INLINE u32s merge_across_columns(u32s row, u32s mirror_image, unsigned columns) {
    row = lesser_or_greater(row, swap_lanes(mirror_image, columns - 1), columns / 2);
    for (unsigned flip = columns / 4; flip > 0; flip /= 2)
        row = lesser_or_greater(row, swap_lanes(row, flip), flip);
    return row;
}

// Merges each run of so many whole columns.
VECTOR_INLINE void merge_columns(struct sheet *sheet, unsigned columns) {
    for (size_t top = 0, bottom = sheet->height - 1; top < bottom; top++, bottom--) {
        u32s upper = sheet->rows[top], lower = sheet->rows[bottom];
        sheet->rows[top] = merge_across_columns(upper, lower, columns);
        sheet->rows[bottom] = merge_across_columns(lower, upper, columns);
    }
    merge_bands(sheet, sheet->height / BAND, HALF_APART);
}

VECTORISED static void sort_sheet(struct sheet *sheet) {
    sort_bands(sheet);
    for (size_t bands = 2; bands * BAND <= sheet->height; bands *= 2)
        merge_bands(sheet, bands, MIRRORED);
    merge_columns(sheet, 2);
    merge_columns(sheet, 4);
    merge_columns(sheet, 8);
    if (COLUMNS == 16)
        merge_columns(sheet, 16);
}

// Undoes key_of.
VECTOR_INLINE u32s strengths_of(u16s keys) {
    u16s halves = keys % KEY_COLUMNS * KEY_ROWS + keys / KEY_COLUMNS;
    return join_u16s(halves, HALF_VALUES) - FIRST_TYPE_COLUMN * DISTINCT_HANDS;
}

VECTOR_INLINE u32s tags_of(u32s numbers) { return numbers % MOST_FOR_NETWORK; }

// Without `bids`, the tags are the indexes. It reads whole rows, for which a game has room to
// spare.
VECTOR_INLINE void fill_sheet(struct sheet *sheet, const struct key *keys, const uint32_t *bids,
                              size_t count) {
    sheet->height = BAND;
    while (sheet->height * COLUMNS < count)
        sheet->height *= 2;
    u32s indexes = lane_numbers();
    for (size_t row = 0, first = 0; row < sheet->height;
         row++, first += COLUMNS, indexes += COLUMNS) {
        u32s numbers = (NO_HAND + indexes) << INDEX_BITS;
        if (first < count) {
            u32s tags = bids ? (u32s)load(&bids[first]) : indexes;
            u32s hands = strengths_of((u16s)load(&keys[first])) << INDEX_BITS | tags;
            numbers = first + COLUMNS <= count
                          ? hands
                          : numbers ^ ((numbers ^ hands) & (u32s)(indexes < (uint32_t)count));
        }
        sheet->rows[row] = numbers;
    }
}

// Both sums start as if every hand had the top rank. Each hand then takes a rank from all the
// weaker ones, which needs only a running sum of their bids, and no multiplication.
static uint64_t sum_by_indexes(const struct sheet *sheet, const uint32_t *bids, size_t count) {
    uint64_t weaker_bids = 0, taken = 0;
    for (size_t column = 0, left = count; left > 0; column++) {
        size_t rows = left < sheet->height ? left : sheet->height;
        UNROLLED
        for (size_t row = 0; row < rows; row++) {
            taken += weaker_bids;
            weaker_bids += bids[sheet->numbers[row * COLUMNS + column] % MOST_FOR_NETWORK];
        }
        left -= rows;
    }
    return count * weaker_bids - taken;
}

// Each column is summed by itself. Returns false if two hands are equal.
VECTOR_INLINE bool sum_by_bids(const struct sheet *sheet, uint64_t *sum) {
    const u32s *rows = sheet->rows;
    u32s weaker_bids = tags_of(rows[0]), taken = {0}, nearest = ~(u32s){0};
    for (size_t row = 1; row < sheet->height; row++) {
        taken += weaker_bids;
        weaker_bids += tags_of(rows[row]);
        nearest = lesser_u32s(nearest, rows[row] ^ rows[row - 1]);
    }
    bool are_distinct = true;
    *sum = 0;
    for (size_t column = 0; column < COLUMNS; column++) {
        *sum += (column + 1) * sheet->height * weaker_bids[column] - taken[column];
        uint32_t to_next = column + 1 < COLUMNS
                               ? rows[sheet->height - 1][column] ^ rows[0][column + 1]
                               : UINT32_MAX;
        are_distinct &= nearest[column] >= MOST_FOR_NETWORK && to_next >= MOST_FOR_NETWORK;
    }
    return are_distinct;
}

VECTOR_INLINE bool are_bids_small(const struct columns *hands) {
    uint32_t all = 0;
    for (size_t i = 0; i < hands->count; i++)
        all |= hands->bids[i];
    return all < MOST_FOR_NETWORK;
}

VECTORISED static void sum_by_network(const struct columns *hands, struct wide totals[RULE_SETS]) {
    assert(hands->count <= MOST_FOR_NETWORK);
    bool has_bids_as_tags = are_bids_small(hands);
    for (int rules = 0; rules < RULE_SETS; rules++) {
        struct sheet sheet;
        totals[rules].high = 0;
        if (has_bids_as_tags) {
            fill_sheet(&sheet, hands->keys[rules], hands->bids, hands->count);
            sort_sheet(&sheet);
            has_bids_as_tags = sum_by_bids(&sheet, &totals[rules].low);
        }
        if (!has_bids_as_tags) {
            fill_sheet(&sheet, hands->keys[rules], NULL, hands->count);
            sort_sheet(&sheet);
            totals[rules].low = sum_by_indexes(&sheet, hands->bids, hands->count);
        }
    }
}
