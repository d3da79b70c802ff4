// The one place that knows which kernels there are, and which of them this machine can run.
#include "kernels/choice.h"

#include <string.h>

#include "common/compiler.h"

#if defined(X86_VECTORS)
// This asks the CPU itself, since the compilers' own checks need a library that Windows lacks.
#include <cpuid.h>

struct registers {
    unsigned a, b, c, d;
};

static struct registers ask_cpu(unsigned leaf) {
    struct registers answer = {0, 0, 0, 0};
    __get_cpuid_count(leaf, 0, &answer.a, &answer.b, &answer.c, &answer.d);
    return answer;
}

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// A bit for each kind of register that the operating system saves.
static unsigned saved_registers(void) {
    unsigned low = 0, high = 0;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}

// AMD before Zen 3 has it in microcode, at up to 300 cycles. So has Hygon, whose CPUs are Zen 1.
static bool is_pext_quick(unsigned signature) {
    enum { ZEN_3 = 0x19 };
    unsigned family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    return ask_cpu(0).b == signature_INTEL_ebx || family >= ZEN_3;
}

struct machine this_machine(void) {
    enum { OF_AVX = 0x06, OF_AVX512 = 0xE6 };
    struct registers basic = ask_cpu(1), newer = ask_cpu(7);
    if (!has_all(basic.c, bit_OSXSAVE | bit_AVX | bit_POPCNT) ||
        !has_all(saved_registers(), OF_AVX) || !has_all(newer.b, bit_AVX2 | bit_BMI | bit_BMI2))
        return (struct machine){{&PORTABLE_KERNEL}, false};
    if (has_all(saved_registers(), OF_AVX512) &&
        has_all(newer.b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) &&
        has_all(newer.c, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VPOPCNTDQ))
        return (struct machine){{&AVX512_KERNEL, &AVX2_KERNEL, &PORTABLE_KERNEL}, true};
    return (struct machine){{&AVX2_KERNEL, &PORTABLE_KERNEL}, is_pext_quick(basic.a)};
}
#elif defined(ARM_VECTORS)
struct machine this_machine(void) {
    return (struct machine){{&NEON_KERNEL, &PORTABLE_KERNEL}, false};
}
#else
struct machine this_machine(void) {
    return (struct machine){{&PORTABLE_KERNEL}, false};
}
#endif

const struct kernel *kernel_named(const struct machine *machine, const char *name) {
    const struct kernel *const *kernel = machine->kernels;
    while (name && *name && *kernel && strcmp((*kernel)->name, name) != 0)
        kernel++;
    return *kernel;
}
