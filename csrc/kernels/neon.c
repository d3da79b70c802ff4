#include "common/compiler.h"

#ifdef ARM_VECTORS
#include "common/simd/neon.h"

#include "kernels/vector.h"

const struct kernel NEON_KERNEL = VECTOR_KERNEL("neon", NULL);
#endif
