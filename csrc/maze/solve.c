#include "maze/solve.h"

#include <stdlib.h>

#include "common/compiler.h"
#include "maze/reader.h"
#include "maze/vector.h"

enum status maze_open(struct job *job, struct span text, struct maze *maze) {
    *maze = (struct maze){0};
    if (span_size(text) > MAX_MAZE_BYTES)
        return fail(job, NULL, NULL, MAZE_TOO_LARGE);
    maze->storage = malloc(span_size(text) + 1);
    if (!maze->storage)
        return NO_MEMORY;
    enum status status = read_grid(job, text, maze->storage, &maze->grid);
    return status == DONE ? find_loop(job, text, &maze->grid, &maze->loop) : status;
}

void maze_close(struct maze *maze) { free(maze->storage); }

enum status solve_maze(struct job *job, struct span text, uint64_t answers[2]) {
    struct maze maze = {0};
    enum status status = DECLINED;
#ifdef VECTOR_KERNEL
    if (job->use_vectors && span_size(text) <= MAX_MAZE_BYTES)
        status = measure_clean_maze(job, text, &maze.loop);
#endif
    if (status == DONE)
        job->vector_bytes = span_size(text);
    if (status == DECLINED)
        status = maze_open(job, text, &maze);
    answers[0] = maze.loop.length / 2;
    answers[1] = tiles_inside(&maze.loop);
    maze_close(&maze);
    return status;
}
