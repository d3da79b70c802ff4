// The grammar of day 10. It knows every accepted form and finds every error in the text.
#ifndef AOC23_MAZE_READER_H
#define AOC23_MAZE_READER_H

#include "common/job.h"
#include "maze/grid.h"

// Writes the rows of `text` to `tiles`, which has room for all of its bytes.
enum status read_grid(struct job *job, struct span text, uint8_t *tiles, struct grid *grid);

// The characters that stand for tiles, in UTF-8.
extern const char TILE_SYMBOLS[];

// Fails with the place in `text` that the tile came from.
enum status fail_at_tile(struct job *job, struct span text, struct position tile,
                         const char *message);

#endif
