// Day 7, as Python sees it.
#include "binding/functions.h"

#include "cards/game.h"
#include "cards/generate.h"
#include "cards/ranking.h"
#include "cards/reader.h"

static const char GAME[] = "aoc23.game";

static PyObject *int_from_wide(struct wide value) {
    if (!value.high)
        return PyLong_FromUnsignedLongLong(value.low);
    char digits[2 * sizeof value + 1];
    PyOS_snprintf(digits, sizeof digits, "%llx%016llx", (unsigned long long)value.high,
                  (unsigned long long)value.low);
    return PyLong_FromString(digits, NULL, 16);
}

static PyObject *pair_from(const struct wide answers[RULE_SETS]) {
    PyObject *plain = int_from_wide(answers[PLAIN]);
    PyObject *jokers = plain ? int_from_wide(answers[JOKERS]) : NULL;
    PyObject *pair = jokers ? PyTuple_Pack(2, plain, jokers) : NULL;
    Py_XDECREF(plain);
    Py_XDECREF(jokers);
    return pair;
}

static PyObject *camel_cards(PyObject *module, PyObject *data) {
    struct call call;
    struct wide answers[RULE_SETS];
    if (!begin_call(&call, module, data, 0) ||
        !end_call(&call, solve_cards(&call.job, call.text, answers)))
        return NULL;
    return pair_from(answers);
}

static void free_game(struct game *game) {
    game_close(game);
    PyMem_Free(game);
}

static void drop_game(PyObject *capsule) { free_game(PyCapsule_GetPointer(capsule, GAME)); }

static PyObject *capsule_of(struct game *game, bool is_open) {
    PyObject *capsule = is_open ? PyCapsule_New(game, GAME, drop_game) : NULL;
    if (!capsule)
        free_game(game);
    return capsule;
}

static PyObject *open_game(PyObject *module, PyObject *Py_UNUSED(nothing)) {
    struct game *game = PyMem_Calloc(1, sizeof *game);
    if (!game)
        return PyErr_NoMemory();
    struct call call;
    return capsule_of(game,
                      begin_call(&call, module, NULL, 0) && end_call(&call, game_open(game, 0)));
}

static PyObject *deal(PyObject *module, PyObject *text) {
    struct game *game = PyMem_Calloc(1, sizeof *game);
    if (!game)
        return PyErr_NoMemory();
    struct call call;
    return capsule_of(game, begin_call(&call, module, text, 0) &&
                                end_call(&call, game_deal(&call.job, game, call.text)));
}

// Only a game that was dealt holds all its hands.
static const struct columns *hands_of(PyObject *capsule) {
    const struct game *game = PyCapsule_GetPointer(capsule, GAME);
    if (game && (!game->held.lines || game->tally))
        PyErr_SetString(PyExc_ValueError, "this game was read in blocks");
    return PyErr_Occurred() || !game ? NULL : &game->held;
}

static PyObject *count_hands(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const struct columns *hands = hands_of(capsule);
    return hands ? PyLong_FromSize_t(hands->count) : NULL;
}

static PyObject *bids(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const struct columns *hands = hands_of(capsule);
    if (!hands)
        return NULL;
    return PyBytes_FromStringAndSize((const char *)hands->bids,
                                     (Py_ssize_t)(hands->count * sizeof *hands->bids));
}

static PyObject *read_block(PyObject *module, PyObject *args) {
    PyObject *capsule = NULL, *block = NULL;
    if (!PyArg_ParseTuple(args, "OO", &capsule, &block))
        return NULL;
    struct game *game = PyCapsule_GetPointer(capsule, GAME);
    struct call call;
    if (!game || !begin_call(&call, module, block, 0) ||
        !end_call(&call, game_read(&call.job, game, call.text)))
        return NULL;
    return new_none();
}

static PyObject *finish_game(PyObject *module, PyObject *capsule) {
    struct game *game = PyCapsule_GetPointer(capsule, GAME);
    struct call call;
    struct wide answers[RULE_SETS];
    if (!game || !begin_call(&call, module, NULL, (size_t)game->hands) ||
        !end_call(&call, game_finish(&call.job, game, answers)))
        return NULL;
    return pair_from(answers);
}

static PyObject *rate_hand(PyObject *module, PyObject *args) {
    PyObject *cards = NULL;
    int jokers = 0;
    struct call call;
    struct hand hand;
    if (!PyArg_ParseTuple(args, "Op", &cards, &jokers) || !begin_call(&call, module, cards, 0) ||
        !end_call(&call, read_lone_hand(&call.job, call.text, &hand)))
        return NULL;
    uint32_t strength = hand_strength(&hand, jokers ? JOKERS : PLAIN);
    return Py_BuildValue("II", type_number(strength), strength);
}

static PyObject *ranking(PyObject *module, PyObject *args) {
    PyObject *capsule = NULL;
    int jokers = 0;
    if (!PyArg_ParseTuple(args, "Op", &capsule, &jokers))
        return NULL;
    const struct columns *hands = hands_of(capsule);
    if (!hands)
        return NULL;
    struct call call;
    void *out = NULL;
    uint64_t size = (uint64_t)hands->count * sizeof(struct ranked_hand);
    PyObject *rows = begin_filling(&call, module, NULL, size, &out);
    if (!rows)
        return NULL;
    return end_filling(&call, rank_hands(&call.job, hands, jokers ? JOKERS : PLAIN, out), rows);
}

static PyObject *containing(PyObject *module, PyObject *args) {
    PyObject *rows = NULL;
    const uint8_t *wanted = NULL;
    Py_ssize_t length = 0;
    struct call call;
    size_t count = 0;
    if (!PyArg_ParseTuple(args, "Sy#", &rows, &wanted, &length))
        return NULL;
    struct span cards = {wanted, wanted + length};
    if (!begin_call(&call, module, rows, 0) ||
        !end_call(&call, select_rows(&call.job, call.text, cards, NULL, &count)))
        return NULL;
    void *out = NULL;
    PyObject *found = begin_filling(&call, module, rows, count * sizeof(struct ranked_hand), &out);
    return found ? end_filling(&call, select_rows(&call.job, call.text, cards, out, &count), found)
                 : NULL;
}

// Turns the start of a bytes object into a str, and drops the former.
static PyObject *text_in(PyObject *room, size_t size) {
    PyObject *text = PyUnicode_FromStringAndSize(PyBytes_AsString(room), (Py_ssize_t)size);
    Py_DECREF(room);
    return text;
}

static PyObject *tidy_hands(PyObject *module, PyObject *capsule) {
    const struct columns *hands = hands_of(capsule);
    if (!hands)
        return NULL;
    struct call call;
    void *out = NULL;
    size_t size = 0;
    uint64_t most = (uint64_t)hands->count * LONGEST_TIDY_LINE;
    PyObject *room = begin_filling(&call, module, NULL, most, &out);
    if (!room || !end_filling(&call, write_hands(&call.job, hands, out, &size), room))
        return NULL;
    return text_in(room, size);
}

static PyObject *random_hands(PyObject *module, PyObject *args) {
    unsigned count = 0;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(args, "IK", &count, &seed))
        return NULL;
    struct call call;
    void *out = NULL;
    size_t size = 0;
    PyObject *room = begin_filling(&call, module, NULL, (uint64_t)count * MOST_BYTES_A_HAND, &out);
    if (!room || !end_filling(&call, generate_hands(&call.job, count, seed, out, &size), room))
        return NULL;
    return text_in(room, size);
}

PyMethodDef cards_functions[] = {
    {"camel_cards", camel_cards, METH_O,
     "camel_cards($module, data, /)\n--\n\n"
     "Both answers of day 7, from a str or from bytes in UTF-8."},
    {"open_game", open_game, METH_NOARGS, NULL},
    {"deal", deal, METH_O, NULL},
    {"count_hands", count_hands, METH_O, NULL},
    {"bids", bids, METH_O, NULL},
    {"read_block", read_block, METH_VARARGS, NULL},
    {"finish_game", finish_game, METH_O, NULL},
    {"rate_hand", rate_hand, METH_VARARGS, NULL},
    {"ranking", ranking, METH_VARARGS, NULL},
    {"containing", containing, METH_VARARGS, NULL},
    {"tidy_hands", tidy_hands, METH_O, NULL},
    {"random_hands", random_hands, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
