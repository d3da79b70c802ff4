#include "common/compiler.h"

#ifdef X86_VECTORS
#include "common/simd/avx512.h"

#include "kernels/vector.h"

// A few hands would leave most of the smallest sheet empty, and AVX2 has one of half the size.
static void sum_on_the_best_sheet(const struct columns *hands, struct wide totals[RULE_SETS]) {
    bool are_few = hands->count <= BAND * COLUMNS / 4;
    (are_few ? AVX2_KERNEL.sum_by_network : sum_by_network)(hands, totals);
}

const struct kernel AVX512_KERNEL = VECTOR_KERNEL("avx512", sum_on_the_best_sheet);
#endif
