// Sets up the planes, and hands them to a kernel. planes.h has the idea.
#include "maze/planes/planes.h"

#include <stdlib.h>
#include <string.h>

#include "common/kernel.h"

enum { PLANES = 3 };

enum status measure_by_planes(struct job *job, struct grid *grid, size_t room, struct loop *loop) {
    struct planes planes = {.grid = *grid, .pitch = grid->width / 64 + 1};
    planes.words = planes.pitch * grid->height;
    size_t spacing = planes.pitch + planes.words;
    size_t bytes = (1 + PLANES * spacing + planes.pitch) * sizeof(uint64_t);
    if (!job->kernel || bytes > room)
        return DECLINED;

    uint64_t *memory = malloc(bytes);
    if (!memory)
        return NO_MEMORY;
    memory[0] = 0; // the upper margin has a western neighbour too
    for (size_t margin = 0; margin <= PLANES; margin++)
        memset(memory + 1 + margin * spacing, 0, planes.pitch * sizeof *memory);
    planes.east = memory + 1 + planes.pitch;
    planes.south = planes.east + spacing;
    planes.spare = planes.south + spacing;

    enum status status = job->kernel->run_steps(job, &planes, loop);
    free(memory);
    if (status == DONE) {
        grid->start = planes.grid.start;
        job->kernel_bytes = grid->height * grid->stride;
    }
    return status;
}
