// Step 3: the length and area of the loop through S, among all the loops. It overwrites the links.
//
// Think of the squares between the tiles' centres. Going down a column of them, each eastward link
// leads into or out of a loop, so a running XOR of those rows marks the squares inside. Counting
// bits then gives the length and the area of all the loops together.
//
// Stray pipes close a few small loops by chance, and no local pattern can rule that out. A sweep
// from top to bottom finds them all; brackets.h and columns.h have one each.
//
// Either sweep pays for each U-turn, so first the loops are smoothed. That removes two thirds of
// the level stretches, and never joins, splits or loses a loop:
//
//     .F7.      ....      ....
//     .||.  ->  .F7.  ->  ....
//     -JL-      -JL-      ----
#include "maze/planes/planes.h"

#include <stdlib.h>

#include "common/compiler.h"
#include "maze/planes/columns.h"
#ifdef WITH_PEXT
#include "maze/planes/brackets.h"
#endif

STEP ALWAYS_INLINE uint64_t count_plane(const uint64_t *plane, size_t words) {
    uint64_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += count_bits(plane[i]);
    return count;
}

// Replaces the eastward links by the squares inside, each at the tile on its north-west corner.
STEP void fill(const struct planes *planes) {
    uint64_t *inside = planes->east;
    const size_t pitch = planes->pitch, words = planes->words;
    if (pitch >= PLANE_GRAIN) {
        for (size_t i = pitch; i < words; i++)
            inside[i] ^= inside[i - pitch];
        return;
    }
    // A row this short would wait for the one above to reach memory, so the XOR stays in a
    // register.
    for (size_t column = 0; column < pitch; column++) {
        uint64_t squares = 0;
        UNROLLED
        for (size_t i = column; i < words; i += pitch)
            inside[i] = squares ^= inside[i];
    }
}

// Flips each square that has pipe on exactly three sides, which pulls that finger in by one. Only
// fingers that point north or west move (or else south or east), so no two flips share a side.
STEP ALWAYS_INLINE void pull_in_fingers(const struct planes *planes, const uint64_t *restrict from,
                                        uint64_t *restrict to, bool north_west) {
    const uint64_t *above = from - planes->pitch, *below = from + planes->pitch;
    for (size_t i = 0, words = planes->words; i < words; i++) {
        uint64_t top = from[i] ^ above[i], left = from[i] ^ from_west(&from[i]);
        uint64_t bottom = from[i] ^ below[i], right = from[i] ^ from_east(&from[i]);
        to[i] =
            from[i] ^ (north_west ? top & left & (bottom ^ right) : bottom & right & (top ^ left));
    }
}

STEP enum status measure_loop(struct job *job, const struct planes *planes, struct loop *loop) {
    struct census census = {0, 0, 0};
    census.length =
        count_plane(planes->east, planes->words) + count_plane(planes->south, planes->words);
    fill(planes);
    census.area = (int64_t)count_plane(planes->east, planes->words);
    int rounds = 3;
#ifdef WITH_PEXT
    // The third pays only for the columns, which a wide maze needs in any case.
    rounds -= job->has_quick_pext && planes->pitch < PLANE_GRAIN;
#endif
    for (int round = 0; round < rounds; round++) {
        if (should_stop(job, planes->words))
            return INTERRUPTED;
        pull_in_fingers(planes, planes->east, planes->spare, true);
        pull_in_fingers(planes, planes->spare, planes->east, false);
    }

    struct frontier frontier = {0, 0};
#ifdef WITH_PEXT
    if (job->has_quick_pext && sweep_brackets(job, planes, &census, &frontier) != DONE)
        return INTERRUPTED;
#endif
    enum status status = sweep_columns(job, planes, &census, frontier);

    loop->length = census.length;
    // Inside a stray, the loop through S was itself a hole.
    loop->area = (uint64_t)llabs(census.area);
    return status == DONE && census.candidates != 1 ? DECLINED : status;
}
