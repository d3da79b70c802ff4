#include "common/compiler.h"

#ifdef X86_VECTORS
#include "common/simd/avx2.h"

#include "kernels/vector.h"

const struct kernel AVX2_KERNEL = VECTOR_KERNEL("avx2", sum_by_network);
#endif
