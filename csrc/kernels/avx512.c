#include "common/compiler.h"

#ifdef X86_VECTORS
#include "common/simd/avx512.h"

#include "kernels/vector.h"

const struct kernel AVX512_KERNEL = VECTOR_KERNEL("avx512");
#endif
