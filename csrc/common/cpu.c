// Asks the CPU itself, since the compilers' own checks need a runtime library that Windows lacks.
#include "common/compiler.h"

#if defined(VECTOR_AVX2)
#include <cpuid.h>

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

const char *vector_kernel_here(void) {
    enum { SSE_AND_AVX_STATE = 6 };
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX | bit_POPCNT))
        return NULL;
    // The operating system must save the wide registers, too.
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if (!has_all(a, SSE_AND_AVX_STATE) || !__get_cpuid_count(7, 0, &a, &b, &c, &d))
        return NULL;
    return has_all(b, bit_AVX2 | bit_BMI | bit_BMI2) ? VECTOR_KERNEL : NULL;
}
#elif defined(VECTOR_KERNEL)
const char *vector_kernel_here(void) { return VECTOR_KERNEL; }
#else
const char *vector_kernel_here(void) { return NULL; }
#endif
