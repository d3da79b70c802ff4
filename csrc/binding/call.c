#include "binding/call.h"

enum {
    SMALL_WORK = 1 << 15, // over too soon to be worth a wait to get the GIL back
    CHECKS_A_SECOND = 20, // each may have to wait for another thread to give up the GIL
    CONTEXT_BYTES = 256,  // on each side of a fault; more than a message shows
};

const struct choice *choice_of(PyObject *module) {
    const struct choice *choice = PyModule_GetState(module);
    if (choice->kernel)
        return choice;
    char names[80] = "";
    size_t length = 0;
    for (const struct kernel *const *kernel = choice->machine.kernels; *kernel; kernel++)
        length += (size_t)PyOS_snprintf(names + length, sizeof names - length, "%s%s",
                                        length ? ", " : "", (*kernel)->name);
    PyErr_Format(PyExc_RuntimeError,
                 "AOC23_KERNEL names a kernel that this machine cannot run; it has %s", names);
    return NULL;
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
    const struct choice *choice = choice_of(module);
    if (!choice)
        return false;
    *call = (struct call){.job = {.kernel = choice->kernel, .interrupted = signal_raised}};
    call->job.has_quick_pext = choice->machine.has_quick_pext;
    if (data && borrow_text(data, &call->buffer) < 0)
        return false;
    const uint8_t *start = call->buffer.buf ? call->buffer.buf : (const uint8_t *)"";
    call->text = (struct span){start, start + call->buffer.len};
    if (work + span_size(call->text) > SMALL_WORK)
        call->thread = PyEval_SaveThread();
    return true;
}

// None, or the line and column with the bytes of that line before and from the place.
static PyObject *place_of(const struct fault *fault) {
    if (!fault->line.number)
        return new_none();
    const uint8_t *place = fault->place;
    Py_ssize_t before = place - fault->line.whole.start, after = fault->line.whole.end - place;
    Py_ssize_t column = 1;
    for (const uint8_t *at = place - before; at < place; at++)
        column += (*at & 0xC0) != 0x80; // any byte that starts a character
    before = Py_MIN(before, CONTEXT_BYTES);
    return Py_BuildValue("Kny#y#", (unsigned long long)fault->line.number, column, place - before,
                         before, place, Py_MIN(after, (Py_ssize_t)CONTEXT_BYTES));
}

// Python words the message, since it knows how to show characters.
static void raise_fault(const struct fault *fault) {
    PyObject *place = place_of(fault), *error = NULL;
    PyObject *errors = place ? PyImport_ImportModule("aoc23._errors") : NULL;
    if (errors)
        error = PyObject_CallMethod(errors, "from_fault", "sKKO", fault->message,
                                    (unsigned long long)fault->got,
                                    (unsigned long long)fault->wanted, place);
    Py_XDECREF(errors);
    Py_XDECREF(place);
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
}

bool end_call(struct call *call, enum status status) {
    if (call->thread)
        PyEval_RestoreThread(call->thread);
    if (status == BAD_INPUT)
        raise_fault(&call->job.fault);
    if (status == NO_MEMORY)
        PyErr_NoMemory();
    PyBuffer_Release(&call->buffer);
    return status == DONE;
}

PyObject *new_bytes(uint64_t size, void **out) {
    if (size > PY_SSIZE_T_MAX / 2)
        return PyErr_NoMemory();
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    *out = bytes ? PyBytes_AsString(bytes) : NULL;
    return bytes;
}

PyObject *begin_filling(struct call *call, PyObject *module, PyObject *data, uint64_t size,
                        void **out) {
    PyObject *result = new_bytes(size, out);
    if (result && !begin_call(call, module, data, (size_t)size))
        Py_CLEAR(result);
    return result;
}

PyObject *end_filling(struct call *call, enum status status, PyObject *result) {
    if (!end_call(call, status))
        Py_CLEAR(result);
    return result;
}
