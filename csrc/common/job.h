// One call into the core: which kernel it may use, how it is stopped, and what went wrong.
#ifndef AOC23_JOB_H
#define AOC23_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/text.h"

enum status {
    DONE,
    BAD_INPUT, // the job's fault says why
    NO_MEMORY,
    INTERRUPTED,
    DECLINED, // a kernel leaves this input to the reference
};

struct fault {
    // The caller fills in {found}, the character at the place, and the numbers {got} and {wanted}.
    const char *message;
    uint64_t got, wanted;
    struct line line; // its number is 0 if the fault has no place
    const uint8_t *place;
};

struct job {
    const struct kernel *kernel;          // NULL for the reference
    bool has_quick_pext;                  // and a kernel may use it
    bool (*interrupted)(struct job *job); // asked now and then during long work; may be NULL
    size_t effort;                        // bytes or tiles handled since it was last asked
    size_t kernel_bytes;                  // how much of the text the kernel answered for
    struct fault fault;
};

// A few hundredths of a second of the slowest work.
enum { EFFORT_BETWEEN_CHECKS = 1 << 22 };

static inline bool should_stop(struct job *job, size_t effort) {
    job->effort += effort;
    if (job->effort < EFFORT_BETWEEN_CHECKS)
        return false;
    job->effort = 0;
    return job->interrupted && job->interrupted(job);
}

static inline enum status fail_with_numbers(struct job *job, const struct line *line,
                                            const uint8_t *place, const char *message, uint64_t got,
                                            uint64_t wanted) {
    job->fault = (struct fault){.message = message, .got = got, .wanted = wanted, .place = place};
    if (line)
        job->fault.line = *line;
    return BAD_INPUT;
}

static inline enum status fail(struct job *job, const struct line *line, const uint8_t *place,
                               const char *message) {
    return fail_with_numbers(job, line, place, message, 0, 0);
}

#endif
