#include "common/text.h"

#include <string.h>

enum { CTRL_Z = 0x1A };

static const uint8_t BOM[] = {0xEF, 0xBB, 0xBF};
static const uint8_t NO_BREAK_SPACE[] = {0xC2, 0xA0};

static const uint8_t *find(const uint8_t *from, const uint8_t *end, uint8_t byte) {
    const uint8_t *found = from < end ? memchr(from, byte, (size_t)(end - from)) : NULL;
    return found ? found : end;
}

const uint8_t *skip_blanks(const uint8_t *at, const uint8_t *end) {
    for (;;) {
        if (at < end && (*at == ' ' || *at == '\t'))
            at += 1;
        else if (end - at >= 2 && memcmp(at, NO_BREAK_SPACE, 2) == 0)
            at += 2;
        else
            return at;
    }
}

struct span trimmed(struct span span) {
    const uint8_t *start = skip_blanks(span.start, span.end), *end = span.end;
    for (;;) {
        if (start < end && (end[-1] == ' ' || end[-1] == '\t'))
            end -= 1;
        else if (end - start >= 2 && memcmp(end - 2, NO_BREAK_SPACE, 2) == 0)
            end -= 2;
        else
            return (struct span){start, end};
    }
}

struct lines lines_of(struct span text, uint64_t lines_before) {
    if (lines_before == 0 && span_size(text) >= sizeof BOM &&
        memcmp(text.start, BOM, sizeof BOM) == 0)
        text.start += sizeof BOM;
    if (text.start < text.end && text.end[-1] == CTRL_Z)
        text.end--;
    return (struct lines){text, lines_before, find(text.start, text.end, '\n')};
}

bool next_line(struct lines *lines, struct line *line) {
    const uint8_t *start = lines->rest.start, *text_end = lines->rest.end;
    if (start == text_end)
        return false;
    if (lines->line_feed < start)
        lines->line_feed = find(start, text_end, '\n');
    const uint8_t *end = find(start, lines->line_feed, '\r');
    const uint8_t *last = end < lines->line_feed && end + 1 == lines->line_feed ? end + 1 : end;
    lines->rest.start = last < text_end ? last + 1 : text_end;
    *line = (struct line){++lines->count, {start, end}};
    return true;
}
