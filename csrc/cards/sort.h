#ifndef AOC23_SORT_H
#define AOC23_SORT_H

#include "cards/columns.h"
#include "common/job.h"
#include "common/wide.h"

// About where the tally's fixed cost starts to pay.
enum { MOST_TO_SORT = 250000 };

// Sums rank * bid under both rule sets, for up to 2^18 hands.
enum status sum_by_sorting(const struct job *job, const struct columns *hands,
                           struct wide totals[RULE_SETS]);

#endif
