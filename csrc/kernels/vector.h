// The source of every vector kernel. Each includes this after its wrappers from common/simd/.
#include "cards/clean_vector.h"
#include "cards/places.h"
#include "common/kernel.h"
#include "maze/planes/vector.h"

// With the four lanes of NEON, the network would have more work than the sort.
#if VECTOR_BYTES >= 32
#include "cards/network.h"
#endif

VECTORISED static void counts_to_places_by_vectors(uint32_t *counts) { counts_to_places(counts); }

#define VECTOR_KERNEL(name, network) \
    { name, read_clean_by_vectors, counts_to_places_by_vectors, network, run_steps }
