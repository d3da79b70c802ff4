#include "binding/call.h"

#include "common/compiler.h"

enum {
    SMALL_WORK = 1 << 15,    // over too soon to be worth a wait to get the GIL back
    CHECKS_A_SECOND = 20,    // each may have to wait for another thread to give up the GIL
    CONTEXT_BYTES = 1 << 21, // on each side of a fault: any line within the limits
};

bool kernel_of(PyObject *module, enum kernel *kernel) {
    *kernel = *(enum kernel *)PyModule_GetState(module);
    if (*kernel != UNAVAILABLE)
        return true;
    const char *vectors = vector_kernel_here();
    PyErr_Format(PyExc_RuntimeError,
                 "AOC23_KERNEL names a kernel that this machine cannot run; it has portable%s%s",
                 vectors ? " and " : " only", vectors ? vectors : "");
    return false;
}

static bool signal_raised(struct job *job) {
    struct call *call = (struct call *)job;
    clock_t now = clock(), since = now - call->last_check;
    if (!call->thread || (since >= 0 && since < CLOCKS_PER_SEC / CHECKS_A_SECOND))
        return false;
    call->last_check = now;
    PyEval_RestoreThread(call->thread);
    bool raised = PyErr_CheckSignals() < 0;
    call->thread = PyEval_SaveThread();
    return raised;
}

static int borrow_text(PyObject *data, Py_buffer *buffer) {
    if (!PyUnicode_Check(data))
        return PyObject_GetBuffer(data, buffer, PyBUF_SIMPLE);
    Py_ssize_t size = 0;
    const char *text = PyUnicode_AsUTF8AndSize(data, &size);
    if (text)
        return PyBuffer_FillInfo(buffer, data, (void *)text, size, 1, PyBUF_SIMPLE);
    if (!PyErr_ExceptionMatches(PyExc_UnicodeEncodeError))
        return -1;
    // Let the reader find the lone surrogate, and say where it is.
    PyErr_Clear();
    PyObject *bytes = PyUnicode_AsEncodedString(data, "utf-8", "surrogatepass");
    int result = bytes ? PyObject_GetBuffer(bytes, buffer, PyBUF_SIMPLE) : -1;
    Py_XDECREF(bytes);
    return result;
}

bool begin_call(struct call *call, PyObject *module, PyObject *data, size_t work) {
    enum kernel kernel = PORTABLE;
    if (!kernel_of(module, &kernel))
        return false;
    *call = (struct call){.job = {.use_vectors = kernel == VECTORS, .interrupted = signal_raised}};
    if (data && borrow_text(data, &call->buffer) < 0)
        return false;
    const uint8_t *start = call->buffer.buf ? call->buffer.buf : (const uint8_t *)"";
    call->text = (struct span){start, start + call->buffer.len};
    if (work + span_size(call->text) > SMALL_WORK)
        call->thread = PyEval_SaveThread();
    return true;
}

// Python words the message, since it knows how to show characters.
static void raise_fault(const struct call *call) {
    const struct fault *fault = &call->job.fault;
    struct span line = fault->line.whole;
    const uint8_t *place = fault->place;
    if (!fault->line.number)
        line.start = line.end = place = call->text.start;
    Py_ssize_t column = 1;
    for (const uint8_t *at = line.start; at < place; at++)
        column += (*at & 0xC0) != 0x80; // any byte that starts a character
    if (place - line.start > CONTEXT_BYTES)
        line.start = place - CONTEXT_BYTES;
    if (line.end - place > CONTEXT_BYTES)
        line.end = place + CONTEXT_BYTES;

    PyObject *errors = PyImport_ImportModule("aoc23._errors");
    if (!errors)
        return;
    PyObject *error = PyObject_CallMethod(
        errors, "from_fault", "sKKKny#nnO", fault->message, (unsigned long long)fault->got,
        (unsigned long long)fault->wanted, (unsigned long long)fault->line.number, column,
        line.start, (Py_ssize_t)span_size(line), (Py_ssize_t)(line.start - call->text.start),
        (Py_ssize_t)(place - line.start), fault->above_data ? Py_True : Py_False);
    Py_DECREF(errors);
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
}

bool end_call(struct call *call, enum status status) {
    if (call->thread)
        PyEval_RestoreThread(call->thread);
    if (status == BAD_INPUT)
        raise_fault(call);
    if (status == NO_MEMORY)
        PyErr_NoMemory();
    PyBuffer_Release(&call->buffer);
    return status == DONE;
}

PyObject *begin_filling(struct call *call, PyObject *module, PyObject *data, uint64_t size,
                        void **out) {
    if (size > PY_SSIZE_T_MAX / 2) {
        PyErr_NoMemory();
        return NULL;
    }
    PyObject *result = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (!result)
        return NULL;
    *out = PyBytes_AsString(result);
    // Even a tiny result may take long to find.
    if (!begin_call(call, module, data, SMALL_WORK + 1))
        Py_CLEAR(result);
    return result;
}

PyObject *end_filling(struct call *call, enum status status, PyObject *result) {
    if (!end_call(call, status))
        Py_CLEAR(result);
    return result;
}
