// Sets up the planes, and hands them to a kernel. planes.h has the idea.
#include "maze/planes/planes.h"

#include <stdlib.h>
#include <string.h>

#include "common/kernel.h"

enum { PLANES = 3 };

static size_t in_whole_grains(size_t words) {
    return (words + PLANE_GRAIN - 1) / PLANE_GRAIN * PLANE_GRAIN;
}

enum status measure_by_planes(struct job *job, struct grid *grid, size_t room, struct loop *loop) {
    struct planes planes = {.grid = *grid, .pitch = grid->width / 64 + 1};
    size_t used = planes.pitch * grid->height;
    planes.words = in_whole_grains(used);
    size_t margin = in_whole_grains(planes.pitch + 1); // the upper one has a western neighbour too
    size_t spacing = margin + planes.words;
    size_t bytes = (PLANE_GRAIN + PLANES * spacing + margin) * sizeof(uint64_t);
    if (!job->kernel || bytes > room)
        return DECLINED;

    uint64_t *memory = malloc(bytes);
    if (!memory)
        return NO_MEMORY;
    planes.east = memory + (0 - (uintptr_t)memory) / sizeof *memory % PLANE_GRAIN + margin;
    memset(planes.east - margin, 0, margin * sizeof *memory);
    for (size_t plane = 0; plane < PLANES; plane++)
        memset(planes.east + plane * spacing + used, 0, (spacing - used) * sizeof *memory);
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
