// Day 10, as Python sees it.
#include "binding/functions.h"

#include "maze/flood.h"
#include "maze/generate.h"

static const char MAZE[] = "aoc23.maze";

struct opened {
    struct maze maze;
    PyObject *text; // which the grid may lie in
};

static PyObject *answers_of(const struct loop *loop) {
    return Py_BuildValue("KK", (unsigned long long)loop->length / 2,
                         (unsigned long long)tiles_inside(loop));
}

static PyObject *pipe_maze(PyObject *module, PyObject *data) {
    struct call call;
    struct maze maze;
    if (!begin_call(&call, module, data, 0))
        return NULL;
    enum status status = maze_open(&call.job, call.text, &maze);
    maze_close(&maze);
    return end_call(&call, status) ? answers_of(&maze.loop) : NULL;
}

static void free_opened(struct opened *opened) {
    maze_close(&opened->maze);
    Py_DECREF(opened->text);
    PyMem_Free(opened);
}

static void drop_maze(PyObject *capsule) { free_opened(PyCapsule_GetPointer(capsule, MAZE)); }

static PyObject *open_maze(PyObject *module, PyObject *args) {
    PyObject *text = NULL, *capsule = NULL;
    if (!PyArg_ParseTuple(args, "S", &text)) // bytes, which cannot change
        return NULL;
    struct opened *opened = PyMem_Calloc(1, sizeof *opened);
    if (!opened)
        return PyErr_NoMemory();
    opened->text = Py_NewRef(text);
    struct call call;
    if (begin_call(&call, module, text, 0) &&
        end_call(&call, maze_open(&call.job, call.text, &opened->maze)))
        capsule = PyCapsule_New(opened, MAZE, drop_maze);
    if (!capsule)
        free_opened(opened);
    return capsule;
}

static PyObject *outline(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    if (!maze)
        return NULL;
    const struct grid *grid = &maze->grid;
    return Py_BuildValue("{s:N,s:(ii),s:(ii),s:C}", "answers", answers_of(&maze->loop), "shape",
                         (int)grid->height, (int)grid->width, "start", (int)grid->start.row,
                         (int)grid->start.column, "start_pipe",
                         TILE_BY_EXITS[maze->loop.start_exits]);
}

static PyObject *chart(PyObject *module, PyObject *args) {
    PyObject *capsule = NULL;
    int lists_loop = 0;
    if (!PyArg_ParseTuple(args, "Op", &capsule, &lists_loop))
        return NULL;
    const struct maze *maze = PyCapsule_GetPointer(capsule, MAZE);
    if (!maze)
        return NULL;
    void *tiles = NULL, *cells = NULL, *points = NULL;
    const size_t size = maze->grid.height * maze->grid.width;
    struct call call;
    PyObject *loop = new_bytes(lists_loop ? maze->loop.length * sizeof(struct point) : 0, &points);
    PyObject *regions = loop ? new_bytes(size, &cells) : NULL;
    PyObject *filled = regions ? begin_filling(&call, module, NULL, size, &tiles) : NULL;
    if (filled) {
        enum status status = chart_maze(&call.job, maze, tiles, cells, lists_loop ? points : NULL);
        filled = end_filling(&call, status, filled);
    }
    PyObject *all = filled ? PyTuple_Pack(3, filled, regions, loop) : NULL;
    Py_XDECREF(filled);
    Py_XDECREF(regions);
    Py_XDECREF(loop);
    return all;
}

static bool is_a_width(unsigned width) {
    if (width == 0)
        PyErr_SetString(PyExc_ValueError, "a grid has a width of at least 1");
    return width > 0;
}

static PyObject *inside(PyObject *module, PyObject *args) {
    PyObject *regions = NULL;
    unsigned width = 0, count = 0;
    if (!PyArg_ParseTuple(args, "SII", &regions, &width, &count) || !is_a_width(width))
        return NULL;
    struct call call;
    void *out = NULL;
    PyObject *points =
        begin_filling(&call, module, regions, (uint64_t)count * sizeof(struct point), &out);
    return points ? end_filling(&call, list_inside(&call.job, call.text, width, out, count), points)
                  : NULL;
}

static PyObject *flood(PyObject *module, PyObject *args) {
    PyObject *tiles = NULL;
    unsigned width = 0;
    if (!PyArg_ParseTuple(args, "SI", &tiles, &width) || !is_a_width(width))
        return NULL;
    struct call call;
    void *out = NULL;
    uint64_t size = (uint64_t)doubled((size_t)PyBytes_Size(tiles) / width) * doubled(width);
    PyObject *cells = begin_filling(&call, module, tiles, size, &out);
    return cells ? end_filling(&call, flood_doubled_grid(&call.job, call.text, width, out), cells)
                 : NULL;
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
    {"open_maze", open_maze, METH_VARARGS, NULL},
    {"outline", outline, METH_O, NULL},
    {"chart", chart, METH_VARARGS, NULL},
    {"inside", inside, METH_VARARGS, NULL},
    {"flood", flood, METH_VARARGS, NULL},
    {"random_maze", random_maze, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
