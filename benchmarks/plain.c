// Both days as a good C programmer would first write them, with no checks of the input.
// The text ends with a zero byte, as Python's bytes do.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct hand {
    uint64_t key; // the type, the cards and the line
    uint64_t bid;
};

static uint64_t key_of(const char *cards, const char *order, char joker) {
    uint64_t key = 0, held[13] = {0}, jokers = 0, most = 0, squares = 0;
    for (int i = 0; i < 5; i++) {
        size_t value = (size_t)(strchr(order, cards[i]) - order);
        key = key << 4 | value;
        if (cards[i] == joker)
            jokers++;
        else if (++held[value] > most)
            most = held[value];
    }
    for (int value = 0; value < 13; value++)
        squares += held[value] * held[value];
    return (squares + jokers * (2 * most + jokers)) << 20 | key;
}

static int by_key(const void *a, const void *b) {
    return ((const struct hand *)a)->key < ((const struct hand *)b)->key ? -1 : 1;
}

static int camel_cards(const char *text, size_t size, uint64_t answers[2]) {
    struct hand *hands = malloc((size / 8 + 1) * sizeof *hands);
    if (!hands)
        return 1;
    for (int part = 0; part < 2; part++) {
        size_t count = 0;
        for (char *at = (char *)text; at < text + size; at++, count++) {
            uint64_t key = part ? key_of(at, "J23456789TQKA", 'J') : key_of(at, "23456789TJQKA", 0);
            hands[count] = (struct hand){key << 32 | count, strtoull(at + 6, &at, 10)};
        }
        qsort(hands, count, sizeof *hands, by_key);
        answers[part] = 0;
        for (size_t i = 0; i < count; i++)
            answers[part] += (i + 1) * hands[i].bid;
    }
    free(hands);
    return 0;
}

static int pipe_maze(const char *text, uint64_t answers[2]) {
    long stride = strchr(text, '\n') - text + 1, length = 0, area = 0;
    const char *at = strchr(text, 'S');
    long down = 1, across = 0, column = 0;
    if (at - text >= stride && strchr("|7F", at[-stride]))
        down = -1;
    else if (strchr("-J7", at[1]))
        down = 0, across = 1;
    do {
        at += down * stride + across;
        column += across, area += down * column, length++;
        long was_down = down;
        if (*at == 'L' || *at == '7')
            down = across, across = was_down;
        else if (*at == 'J' || *at == 'F')
            down = -across, across = -was_down;
    } while (*at != 'S');
    answers[0] = (uint64_t)(length / 2);
    answers[1] = (uint64_t)(labs(area) - length / 2 + 1);
    return 0;
}

int solve(int day, const char *text, size_t size, uint64_t answers[2]) {
    return day == 7 ? camel_cards(text, size, answers) : pipe_maze(text, answers);
}
