"""The core under strain: page edges, threads, signals, failed allocations and references."""

import contextlib
import ctypes
import gc
import mmap
import signal
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import starmap

import pytest
from helpers import HANDS, MAZE, posix_only, python

import aoc23
from aoc23 import _core


def outcome(day, source):
    try:
        return (_core.camel_cards if day == 7 else _core.pipe_maze)(source)
    except aoc23.InputError as error:
        return str(error)


@posix_only
@pytest.mark.parametrize(("day", "size"), [(7, 40), (7, 300), (10, 9), (10, 63)])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_no_read_leaves_the_buffer(kernel, day, size, line_end):
    page = mmap.PAGESIZE
    memory = mmap.mmap(-1, 4 * page)
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    for guard in (0, 3):
        assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(address + guard * page), page, 0) == 0
    text = aoc23.generate(day, size, seed=1).replace("\n", line_end).encode()
    for length in {*range(80), *range(len(text) - 80, len(text) + 1)}:
        for start in (page, 3 * page - length):
            memory[start : start + length] = text[:length]
            view = memoryview(memory)[start : start + length]
            assert outcome(day, view) == outcome(day, text[:length])


def test_many_threads_with_small_stacks(kernel):
    sizes = {7: 5000, 10: 200}  # large enough to release the GIL
    jobs = [(day, aoc23.generate(day, sizes[day], seed)) for seed in range(8) for day in sizes] * 20
    usual = threading.stack_size(256 * 1024)
    try:
        with ThreadPoolExecutor(16) as pool:
            answers = list(pool.map(lambda job: aoc23.solve(*job), jobs))
    finally:
        threading.stack_size(usual)
    assert answers == [aoc23.solve(*job) for job in jobs]


@pytest.mark.parametrize(("day", "size"), [(7, 30_000), (10, 500)])
def test_a_buffer_may_be_written_while_it_is_solved(kernel, day, size):
    texts = [aoc23.generate(day, size, seed).encode() for seed in (1, 2)]
    length = min(map(len, texts))
    buffer = bytearray(texts[0][:length])
    address = ctypes.addressof(ctypes.c_char.from_buffer(buffer))
    done = threading.Event()

    def scribble():
        while not done.is_set():
            for text in [*texts, b"\n" * length, texts[0]]:
                ctypes.memmove(address, text, length)  # without the GIL

    writer = threading.Thread(target=scribble)
    writer.start()
    try:
        outcomes = set()
        for attempt in range(30_000):
            outcomes.add(outcome(day, buffer))
            if attempt >= 300 and len(outcomes) > 1:
                break
    finally:
        done.set()
        writer.join()
    assert len(outcomes) > 1, "the core never saw the buffer change"
    assert outcome(day, buffer) == outcome(day, texts[0][:length])


LONG_JOBS = {
    "solve hands": lambda: (_core.camel_cards, b"23456,1\n" * 2 * 10**7),
    "solve maze": lambda: (_core.pipe_maze, b"\n" * 10**8 + b"S7\nLJ"),
    "rank": lambda: (_core.ranking, _core.deal(b"23456 1\n" * 10**7), True),
    "flood": lambda: (_core.flood, bytes(6000 * 6000), 6000),
    "generate": lambda: (_core.random_maze, 6000, 1),
}


@posix_only
@pytest.mark.parametrize("job", LONG_JOBS)
@pytest.mark.sampled
def test_a_signal_stops_the_core_in_mid_work(job):
    def interrupt(*_):
        raise KeyboardInterrupt

    function, *arguments = LONG_JOBS[job]()
    usual = signal.signal(signal.SIGVTALRM, interrupt)
    results = []
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            # No Python code runs between the call and the storing of its result.
            results.extend(starmap(function, [arguments]))
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    assert not results


def use_everything(hands, maze):
    cards, pipes = aoc23.CamelCards(hands), aoc23.PipeMaze(maze)
    assert all(
        [len(cards), cards.ranking(), pipes.loop, pipes.inside, pipes.farthest, pipes.expanded()]
    )
    assert all([aoc23.generate(7, 3), aoc23.generate(10, 3), aoc23.hand_type("23456")])
    for day in (7, 10):
        for source in (hands, maze, "\ud800", "", None):
            with contextlib.suppress(aoc23.InputError, TypeError):
                outcome(day, source)
    for call in (_core.open_maze, _core.deal):
        for source in (hands, maze):
            with contextlib.suppress(aoc23.InputError):
                call(source)


@pytest.mark.unsanitized
def test_no_reference_or_object_leaks():
    inputs = HANDS.encode(), MAZE.encode()

    def after(rounds):
        for _ in range(rounds):
            use_everything(*inputs)
        gc.collect()
        getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()  # they hold names
        return tracemalloc.get_traced_memory()[0], [sys.getrefcount(data) for data in inputs]

    tracemalloc.start()
    try:
        (size, references), (later_size, later_references) = after(30), after(200)
    finally:
        tracemalloc.stop()
    assert later_references == references
    assert later_size - size < 200 * 28  # the smallest object, leaked once a round


def test_every_python_allocation_may_fail():
    """tests/native/failures.c does the same for the core's own allocations."""
    pytest.importorskip("_testcapi")
    code = """import _testcapi, sys
from aoc23 import InputError, _core, _errors
_errors.from_fault = InputError  # CPython 3.12 itself crashes if Python code gets no memory
hands, maze = (text.encode() for text in sys.argv[1:])
opened, failures = _core.open_maze(maze), 0
def attempt(function, arguments, turn):
    _testcapi.set_nomemory(turn, turn + 1)
    try:
        return function(*arguments)
    except (MemoryError, InputError) as error:
        return type(error)
    finally:
        _testcapi.remove_mem_hooks()
for function, *arguments in [
    (_core.camel_cards, hands), (_core.camel_cards, b"AAAAA 4294967295\\n" * 99999),
    (_core.camel_cards, "\\xe9"), (_core.pipe_maze, maze), (_core.pipe_maze, hands),
    (lambda: _core.ranking(_core.deal(hands), True),), (_core.random_hands, 9, 1),
    (_core.random_maze, 9, 1),
    (lambda: _core.read_block(_core.open_game(), hands),),
    (lambda: tuple(_core.outline(_core.open_maze(maze)).items()),), (_core.chart, opened, True),
    (lambda: _core.containing(_core.ranking(_core.deal(hands), True), b"J"),),
    (lambda: _core.tidy_hands(_core.deal(hands)),),
    (_core.inside, bytes([0, 2]), 2, 1), (_core.flood, bytes(4), 2),
]:
    expected = attempt(function, arguments, 10**6)
    results = [attempt(function, arguments, turn) for turn in range(60)]
    assert set(results) <= {expected, MemoryError} and results[-1] == expected, (function, results)
    failures += results.count(MemoryError)
print(failures)"""
    assert int(python(code, HANDS, MAZE)) > 12
