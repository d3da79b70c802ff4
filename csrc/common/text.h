// What both days' inputs share: lines that end in LF, CRLF or CR, blanks, a BOM and a Ctrl-Z.
#ifndef AOC23_TEXT_H
#define AOC23_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const uint8_t *start, *end;
};

struct line {
    uint64_t number;   // from 1
    struct span whole; // without its line end
};

struct lines {
    struct span rest;
    uint64_t count;           // of the lines before `rest`
    const uint8_t *line_feed; // the next one, kept so that text without any is searched only once
};

static inline size_t span_size(struct span span) { return (size_t)(span.end - span.start); }

// The lines of `text`, which carries on from `lines_before` earlier ones.
struct lines lines_of(struct span text, uint64_t lines_before);

bool next_line(struct lines *lines, struct line *line);

// The span without the blanks at its two ends.
struct span trimmed(struct span span);

// The first place from `at` that holds no space, tab or no-break space.
const uint8_t *skip_blanks(const uint8_t *at, const uint8_t *end);

#endif
