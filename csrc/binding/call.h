// What every function of the module does around the core: borrow the text, let go of the GIL,
// heed Ctrl-C, and turn a failure into an exception.
#ifndef AOC23_CALL_H
#define AOC23_CALL_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <time.h>

#include "kernels/choice.h"

// The module's state. It is set once, on import.
struct choice {
    struct machine machine;
    const struct kernel *kernel; // NULL if AOC23_KERNEL asked for the impossible
};

struct call {
    struct job job; // first, so that its callback can find the rest
    struct span text;
    Py_buffer buffer;      // keeps the text in place
    PyThreadState *thread; // set while the GIL is released
    clock_t last_check;    // for signals
};

// Python 3.12's Py_RETURN_NONE counts no reference, which 3.11 needs if it loads such a build.
static inline PyObject *new_none(void) { return Py_NewRef(Py_None); }

// Raises RuntimeError, and returns NULL, if the module has no kernel.
const struct choice *choice_of(PyObject *module);

// `data` is a str, a bytes-like object or NULL. `work` is the size of whatever else the core will
// handle. On success, touch no Python object until end_call.
bool begin_call(struct call *call, PyObject *module, PyObject *data, size_t work);

// Returns whether the status is DONE. If not, an exception is set.
bool end_call(struct call *call, enum status status);

// A bytes object whose memory, `*out`, is still to be filled.
PyObject *new_bytes(uint64_t size, void **out);

// Starts a call that writes its result to `*out`: the memory of the bytes object returned.
PyObject *begin_filling(struct call *call, PyObject *module, PyObject *data, uint64_t size,
                        void **out);

// Returns the filled object, or drops it and returns NULL with an exception set.
PyObject *end_filling(struct call *call, enum status status, PyObject *result);

#endif
