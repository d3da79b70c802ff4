// Someone's solution to part 2 of day 7, for `check` to try. With -DJOKER=11 it has a bug.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef JOKER
#define JOKER 1
#endif

static long long key_of(const char *line) {
    static const char order[] = "..23456789TJQKA";
    long long key = 0, held[15] = {0}, jokers = 0, most = 0, squares = 0;
    for (int i = 0; i < 5; i++) {
        long long value = strchr(order, line[i]) - order;
        if (line[i] == 'J')
            jokers++, value = JOKER;
        else if (++held[value] > most)
            most = held[value];
        key = key * 16 + value;
    }
    for (int value = 0; value < 15; value++)
        squares += held[value] * held[value];
    squares += (most + jokers) * (most + jokers) - most * most;
    return (squares << 20 | key) << 10 | strtol(line + 6, NULL, 10);
}

static int ascending(const void *a, const void *b) {
    return *(const long long *)a < *(const long long *)b ? -1 : 1;
}

int main(void) {
    long long keys[1000], total = 0;
    size_t count = 0;
    for (char line[16]; count < 1000 && fgets(line, sizeof line, stdin);)
        keys[count++] = key_of(line);
    qsort(keys, count, sizeof *keys, ascending);
    for (size_t i = 0; i < count; i++)
        total += (long long)(i + 1) * (keys[i] % 1024);
    return printf("Part 2: %lld\n", total) < 0;
}
