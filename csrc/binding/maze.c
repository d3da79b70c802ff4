// Day 10, as Python sees it.
#include "binding/functions.h"

#include "maze/flood.h"
#include "maze/generate.h"
#include "maze/regions.h"

enum { POSITION_BYTES = 2 * sizeof(int32_t) };

static const char MAZE[] = "aoc23.maze";

static PyObject *pipe_maze(PyObject *module, PyObject *data) {
    struct call call;
    uint64_t answers[2];
    if (!begin_call(&call, module, data, 0) ||
        !end_call(&call, solve_maze(&call.job, call.text, answers)))
        return NULL;
    return Py_BuildValue("KK", (unsigned long long)answers[0], (unsigned long long)answers[1]);
}

static void free_maze(struct maze *maze) {
    maze_close(maze);
    PyMem_Free(maze);
}

static void drop_maze(PyObject *capsule) { free_maze(PyCapsule_GetPointer(capsule, MAZE)); }

static PyObject *open_maze(PyObject *module, PyObject *text) {
    PyObject *capsule = NULL;
    struct maze *maze = PyMem_Calloc(1, sizeof *maze);
    if (!maze)
        return PyErr_NoMemory();
    struct call call;
    if (begin_call(&call, module, text, 0) &&
        end_call(&call, maze_open(&call.job, call.text, maze)))
        capsule = PyCapsule_New(maze, MAZE, drop_maze);
    if (!capsule)
        free_maze(maze);
    return capsule;
}

static PyObject *outline(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    if (!maze)
        return NULL;
    const struct grid *grid = &maze->grid;
    return Py_BuildValue("(ii)(ii)C", (int)grid->height, (int)grid->width, (int)grid->start.row,
                         (int)grid->start.column, TILE_BY_EXITS[maze->loop.start_exits]);
}

static PyObject *view(PyObject *module, const struct maze *maze, uint64_t size,
                      enum status (*fill)(struct job *, const struct maze *, void *)) {
    struct call call;
    void *out = NULL;
    PyObject *result = begin_filling(&call, module, NULL, size, &out);
    return result ? end_filling(&call, fill(&call.job, maze, out), result) : NULL;
}

static PyObject *loop(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    return maze ? view(module, maze, maze->loop.length * POSITION_BYTES, list_loop) : NULL;
}

static PyObject *farthest(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    return maze ? view(module, maze, POSITION_BYTES, find_farthest) : NULL;
}

static PyObject *inside(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    if (!maze)
        return NULL;
    return view(module, maze, tiles_inside(&maze->loop) * POSITION_BYTES, list_inside);
}

static size_t tiles_in(const struct grid *grid) { return grid->height * grid->width; }

static PyObject *chart(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    return maze ? view(module, maze, tiles_in(&maze->grid), chart_tiles) : NULL;
}

static PyObject *regions(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    return maze ? view(module, maze, tiles_in(&maze->grid), chart_regions) : NULL;
}

static PyObject *flood(PyObject *module, PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    if (!maze)
        return NULL;
    uint64_t cells = (uint64_t)doubled(maze->grid.height) * doubled(maze->grid.width);
    return view(module, maze, cells, flood_doubled_grid);
}

static PyObject *random_maze(PyObject *module, PyObject *args) {
    unsigned side = 0;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(args, "IK", &side, &seed))
        return NULL;
    if (side < 2 || side > LARGEST_SQUARE)
        return PyErr_Format(PyExc_ValueError, "there is no maze of side %u", side);
    struct call call;
    void *out = NULL;
    PyObject *text = begin_filling(&call, module, NULL, (uint64_t)side * (side + 1), &out);
    return text ? end_filling(&call, generate_maze(&call.job, side, seed, out), text) : NULL;
}

PyMethodDef maze_functions[] = {
    {"pipe_maze", pipe_maze, METH_O,
     "pipe_maze($module, data, /)\n--\n\n"
     "Both answers of day 10, from a str or from bytes in UTF-8."},
    {"open_maze", open_maze, METH_O, NULL},
    {"outline", outline, METH_O, NULL},
    {"loop", loop, METH_O, NULL},
    {"farthest", farthest, METH_O, NULL},
    {"inside", inside, METH_O, NULL},
    {"chart", chart, METH_O, NULL},
    {"regions", regions, METH_O, NULL},
    {"flood", flood, METH_O, NULL},
    {"random_maze", random_maze, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
