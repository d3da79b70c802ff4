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

// AMD before Zen 3 has it in microcode, at up to 300 cycles. So has Hygon, whose CPUs are Zen 1.
bool is_pext_quick(void) {
    enum { ZEN_3 = 0x19 };
    unsigned a = 0, vendor = 0, b = 0, c = 0, d = 0;
    if (!vector_kernel_here() || !__get_cpuid(0, &a, &vendor, &c, &d) ||
        !__get_cpuid(1, &a, &b, &c, &d))
        return false;
    unsigned family = (a >> 8 & 0xF) + (a >> 20 & 0xFF);
    return vendor == signature_INTEL_ebx || family >= ZEN_3;
}
#else
#ifdef VECTOR_KERNEL
const char *vector_kernel_here(void) { return VECTOR_KERNEL; }
#else
const char *vector_kernel_here(void) { return NULL; }
#endif
bool is_pext_quick(void) { return false; }
#endif
