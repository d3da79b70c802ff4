// A list of lines, as one text. `join` cannot do it, since each line may or may not have its end.
#include "binding/functions.h"

#include <string.h>

// Returns NULL, with an exception set, for anything but a str or bytes.
static const char *content_of(PyObject *line, Py_ssize_t *size) {
    char *bytes = NULL;
    if (Py_TYPE(line) == &PyUnicode_Type || PyUnicode_Check(line))
        return PyUnicode_AsUTF8AndSize(line, size);
    return PyBytes_AsStringAndSize(line, &bytes, size) < 0 ? NULL : bytes;
}

static bool append_all(PyObject *lines, PyObject *text) {
    Py_ssize_t count = PyTuple_Size(lines), used = 0, room = 0;
    char *out = NULL;
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_ssize_t size = 0;
        const char *line = content_of(PyTuple_GetItem(lines, i), &size);
        if (!line)
            return false;
        if (!out || size >= room - used) {
            room = 2 * (used + size) + 16 * (count - i);
            if (PyByteArray_Resize(text, room) < 0)
                return false;
            out = PyByteArray_AsString(text);
        }
        memcpy(out + used, line, (size_t)size);
        used += size - (size > 0 && line[size - 1] == '\n');
        out[used++] = '\n';
    }
    return PyByteArray_Resize(text, used) == 0;
}

static PyObject *join_lines(PyObject *Py_UNUSED(module), PyObject *sequence) {
    PyObject *lines = PySequence_Tuple(sequence); // which no other thread can change
    PyObject *text = lines ? PyByteArray_FromStringAndSize(NULL, 0) : NULL;
    if (text && !append_all(lines, text))
        Py_CLEAR(text);
    Py_XDECREF(lines);
    return text;
}

PyMethodDef lines_functions[] = {
    {"join_lines", join_lines, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
