// Everything that depends on the compiler. Outside the vector kernels, the rest is plain C11.
#ifndef AOC23_COMPILER_H
#define AOC23_COMPILER_H

#include <stddef.h>

// The vector kernels use GCC's vector types, which Clang shares. Windows goes without: MSVC lacks
// those types, and MinGW does not align its stack for AVX.
#if defined(__GNUC__) && !defined(_WIN32) && defined(__x86_64__)
#define VECTOR_AVX2 1
#define VECTOR_KERNEL "avx2"
#define VECTORISED __attribute__((target("avx2,bmi,bmi2,popcnt")))
// The builtin also checks that the operating system saves the wide registers.
#define CPU_HAS_VECTORS() \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && \
     __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
#elif defined(__GNUC__) && !defined(_WIN32) && defined(__AARCH64EL__)
#define VECTOR_NEON 1
#define VECTOR_KERNEL "neon"
#define VECTORISED
#define CPU_HAS_VECTORS() 1
#endif

#ifdef VECTOR_KERNEL
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define VECTOR_INLINE VECTORISED static ALWAYS_INLINE
#define VECTOR_OF(bytes) __attribute__((vector_size(bytes)))
#define COUNT_BITS(word) ((unsigned)__builtin_popcountll(word))
#define PREFETCH(address) __builtin_prefetch(address)
#define OUT_OF_LINE __attribute__((noinline))
// Stands before a loop whose body is so short that counting its turns would be much of the work.
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define VECTORISED
#define ALWAYS_INLINE inline
#define UNROLLED
#endif

// The name of the vector kernel that this machine can run, or NULL.
static inline const char *vector_kernel_here(void) {
#ifdef VECTOR_KERNEL
    if (CPU_HAS_VECTORS())
        return VECTOR_KERNEL;
#endif
    return NULL;
}

#endif
