"""Limits on size, and the memory that large inputs take."""

import subprocess
import sysconfig

import pytest
from helpers import COMMAND, Dribble, error_of, linux_only, python, ring, run, unemulated

import aoc23

MEGABYTE = 10**6


class Endless:
    def __init__(self, pattern):
        self.pattern, self.given = pattern, 0

    def read(self, size):
        self.given += size
        assert self.given < 10 * MEGABYTE, "it reads on past the limit"
        return self.pattern * size


@pytest.mark.parametrize(
    ("day", "pattern", "limit"), [(7, b"A", "4,096"), (7, b" ", "4,096"), (10, b".", "1,048,576")]
)
@pytest.mark.sampled
def test_an_endless_line_is_refused_at_once(day, pattern, limit):
    assert limit in str(error_of(day, Endless(pattern)))


def test_the_longest_line_is_read_however_it_arrives():
    data = "\ufeff23456 7".encode().ljust(4096 + 3) + b"\r\n"
    assert aoc23.solve(7, Dribble(data, 1)) == (7, 7)


@pytest.mark.parametrize(("shape", "line"), [((2, 2**20 + 1), 1), ((2**20 + 1, 2), 2**20 + 1)])
def test_a_side_over_the_limit(kernel, shape, line):
    error = error_of(10, ring(*shape))
    assert "1,048,576" in str(error)
    assert error.line == line


def test_blanks_do_not_count_towards_a_row():
    assert aoc23.solve(10, Dribble(b" " * 2**21 + b"S7\nLJ", 2**16)) == (2, 0)


def capped(megabytes):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)


@linux_only
@unemulated
@pytest.mark.unsanitized
def test_huge_inputs_are_refused_unread(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(3 << 30)
    cases = [(7, "/dev/zero", "4,096"), (10, "/dev/zero", "tile"), (10, file.name, "2 GiB")]
    for day, name, limit in cases:
        status, _, err = run(day, name, preexec_fn=capped(1000))
        assert status == 1
        assert limit in err


@linux_only
@unemulated
@pytest.mark.unsanitized
@pytest.mark.thorough
def test_running_out_of_memory_is_one_line():
    with subprocess.Popen(["yes", "." * 1000], stdout=subprocess.PIPE) as rows:
        assert run(10, stdin=rows.stdout, preexec_fn=capped(200)) == (1, "", "-: out of memory\n")
        rows.kill()


def peak_memory(day, path):
    """Measured from a small process, since a child starts with the peak of its parent."""
    code = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
    return int(python(code, *COMMAND, day, path)) * 1024


@linux_only
@unemulated
@pytest.mark.unsanitized
def test_hands_take_constant_memory(tmp_path):
    million = aoc23.generate(7, 10**6, seed=1)
    with open(tmp_path / "hands", "w") as file:
        file.writelines([million] * 10)
    assert peak_memory(7, file.name) < 64 * MEGABYTE


@linux_only
@unemulated
@pytest.mark.unsanitized
@pytest.mark.xfail(
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")), reason="its allocator keeps outgrown buffers"
)
@pytest.mark.parametrize("shape", [(6300, 6300), (40, 10**6), (10**6, 40), (10**6, 19)])
@pytest.mark.sampled
def test_a_maze_takes_at_most_twice_its_text(kernel, tmp_path, shape):
    size = (tmp_path / "maze").write_text(ring(*shape, filling="F7-"))
    assert peak_memory(10, tmp_path / "maze") < 2 * size + 32 * MEGABYTE
