// Everything that depends on the compiler. Outside the vector kernels, the rest is plain C11.
#ifndef AOC23_COMPILER_H
#define AOC23_COMPILER_H

#include <stdbool.h>
#include <stddef.h>

// The tests define AOC23_PLAIN_C to get what a compiler without GCC's extensions, MSVC, gets.
#if (defined(__GNUC__) || defined(__clang__)) && !defined(AOC23_PLAIN_C)
#define GNU_EXTENSIONS 1
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define OUT_OF_LINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
// Stands before a loop whose body is so short that counting its turns would be much of the work.
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define ALWAYS_INLINE inline
#define OUT_OF_LINE
#define PREFETCH(address) ((void)(address))
#define UNROLLED
#endif

// The vector kernels use GCC's vector types, which Clang shares. On Windows, GCC does not align its
// stack for AVX, and the headers of clang-cl hide what the command line has not asked for.
#if defined(GNU_EXTENSIONS) && defined(__x86_64__) && !defined(_MSC_VER) && \
    (!defined(_WIN32) || defined(__clang__))
#define X86_VECTORS 1
#elif defined(GNU_EXTENSIONS) && defined(__AARCH64EL__) && !defined(_WIN32)
#define ARM_VECTORS 1
#endif

#endif
