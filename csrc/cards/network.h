#ifndef AOC23_NETWORK_H
#define AOC23_NETWORK_H

#include "cards/columns.h"
#include "common/wide.h"

enum { INDEX_BITS = 10, MOST_FOR_NETWORK = 1 << INDEX_BITS };

// As sum_by_sorting, for up to MOST_FOR_NETWORK hands. Only the AVX2 kernel has it.
void sum_by_network(const struct columns *hands, struct wide totals[RULE_SETS]);

#endif
