// The module aoc23._core: its kernel, its limits, its symbols and its functions.
#include "binding/functions.h"

#include <stdlib.h>

#include "cards/game.h"
#include "cards/reader.h"
#include "maze/generate.h"
#include "maze/reader.h"
#include "maze/solve.h"

static PyObject *kernel(PyObject *module, PyObject *Py_UNUSED(nothing)) {
    const struct choice *choice = choice_of(module);
    return choice ? PyUnicode_FromString(choice->kernel->name) : NULL;
}

static PyObject *kernel_bytes(PyObject *module, PyObject *args) {
    int day = 0;
    PyObject *data = NULL;
    struct call call;
    if (!PyArg_ParseTuple(args, "iO", &day, &data) || !begin_call(&call, module, data, 0))
        return NULL;
    struct wide winnings[RULE_SETS];
    struct maze maze = {0};
    enum status status = day == 7 ? solve_cards(&call.job, call.text, winnings)
                                  : maze_open(&call.job, call.text, &maze);
    maze_close(&maze);
    return end_call(&call, status) ? PyLong_FromSize_t(call.job.kernel_bytes) : NULL;
}

static int add_limit(PyObject *module, const char *name, uint64_t limit) {
    PyObject *value = PyLong_FromUnsignedLongLong(limit);
    int result = PyModule_AddObjectRef(module, name, value);
    Py_XDECREF(value);
    return result;
}

static int set_up(PyObject *module) {
    struct choice *choice = PyModule_GetState(module);
    choice->machine = this_machine();
    choice->kernel = kernel_named(&choice->machine, getenv("AOC23_KERNEL"));
    bool failed = PyModule_AddFunctions(module, cards_functions) ||
                  PyModule_AddFunctions(module, lines_functions) ||
                  PyModule_AddFunctions(module, maze_functions) ||
                  add_limit(module, "MAX_HANDS", MAX_HANDS) ||
                  add_limit(module, "MAX_LINE_BYTES", MAX_LINE_BYTES) ||
                  add_limit(module, "MAX_SIDE", MAX_SIDE) ||
                  add_limit(module, "MAX_MAZE_BYTES", MAX_MAZE_BYTES) ||
                  add_limit(module, "LARGEST_SQUARE", LARGEST_SQUARE) ||
                  PyModule_AddStringMacro(module, MAZE_TOO_LARGE) ||
                  PyModule_AddStringConstant(module, "CARDS", CARD_LABELS) ||
                  PyModule_AddStringConstant(module, "TILES", TILE_SYMBOLS) ||
                  PyModule_AddStringConstant(module, "PIPES", TILE_BY_EXITS);
    return failed ? -1 : 0;
}

static PyMethodDef functions[] = {
    {"kernel", kernel, METH_NOARGS, NULL},
    {"kernel_bytes", kernel_bytes, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, (void *)set_up},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "aoc23._core",
    .m_doc = "The solvers of both days, in C.",
    .m_size = sizeof(struct choice),
    .m_methods = functions,
    .m_slots = slots,
};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
