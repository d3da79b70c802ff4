"""The command line: solving, showing, saving and generating."""

import csv
import json
import os
import signal
import subprocess
from functools import partial

import oracle
import pytest
from helpers import COMMAND, HANDS, MAZE, flat, heed_ctrl_c, linux_only, posix_only, run
from PIL import Image

import aoc23

MAZE_OUTPUT = "Part 1: 9\nPart 2: 4\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"hands": HANDS, "maze": MAZE, "bad": "S7\nL?\n"}.items():
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize(
    "words", ["10 maze", "day10 maze", "10 -", "10", "10 -- maze", "-- 10 maze"]
)
def test_the_plain_command(words):
    assert run(*words.split(), stdin=MAZE) == (0, MAZE_OUTPUT, "")


@pytest.mark.parametrize("words", ["07 hands --part 2", "day7 --part 2 hands", "--part=2 7"])
def test_one_part(words):
    assert run(*words.split(), stdin=HANDS) == (0, f"{oracle.camel_cards(HANDS)[1]}\n", "")


def test_a_bad_file_does_not_stop_the_rest():
    status, out, err = run(10, "maze", "bad", "missing", ".", "-", stdin=MAZE)
    assert (status, out) == (1, f"maze:\n{MAZE_OUTPUT}\n-:\n{MAZE_OUTPUT}")
    assert [line.split()[0] for line in err.splitlines()] == [
        "bad:2:2:",
        "L?",
        "^",
        "missing:",
        ".:",
    ]


def test_json():
    status, out, err = run(10, "maze", "bad", "-", "--json", stdin="my maze\n" + MAZE)
    assert list(map(json.loads, out.splitlines())) == [
        {"file": name, "day": 10, "part1": 9, "part2": 4} for name in ("maze", "-")
    ]
    assert status == 1
    assert "<stdin>:1: skipped a title" in err
    assert run(10, "maze", "--json", "--part", 2)[1] == '{"file": "maze", "day": 10, "part2": 4}\n'


@pytest.mark.parametrize(
    "words",
    [
        "",
        "8 hands",
        "7 hands --part 3",
        "7 hands --json --show",
        "7 hands hands -o out.csv",
        "7 hands -o out.png",
        "generate 10 --size 1",
        "check 7 --part 1",
        "check 7 --part 1 --timeout 0 -- cat",
        "diagnose 7 hands --part 1",
        "7 hands --show --window 1:2,1:2",
        "10 maze --window 1:2,1:2",
        "10 maze --show --window 1:2",
        "10 maze --wide",
        "cases 7",
        "cases 7 folder another",
        "generate 7 --wide",
        "diagnose 7 hands maze --part 1 --answer 1",
        "check 7 --part 1 --wide -- cat",
    ],
)
@pytest.mark.sampled
def test_bad_usage(words):
    status, out, err = run(*words.split())
    assert (status, out) == (2, "")
    assert "usage:" in err


def test_names_after_two_dashes_are_files(tmp_path):
    (tmp_path / "--part").write_text(MAZE)
    assert json.loads(run(10, "--json", "--", "--part")[1])["file"] == "--part"
    assert run(10, "maze", "--part", 1, "maze")[1] == "maze:\n9\n\nmaze:\n9\n"


def test_a_usage_error_echoes_no_control_characters():
    status, _, err = run(10, "maze", "--\x1b[2J")
    assert status == 2
    assert "\x1b" not in err
    assert "\\x1b" in err


@pytest.mark.skipif(os.name != "nt", reason="elsewhere the shell expands patterns")
def test_patterns_are_expanded():
    assert run(10, "m*e") == run(10, "ma?e", "--ascii") == (0, MAZE_OUTPUT, "")


WHOLE = aoc23.generate(7, seed=3)
DAMAGED = {
    "cut short": [
        WHOLE[:-2],
        WHOLE[:-2] + "\n",
        WHOLE.replace("\n", "\r\n")[:-3],
        WHOLE[: WHOLE.index("\n", 4000) + 1],
    ],
    "more than once": [WHOLE * 2],
    "the example": [HANDS + WHOLE],
}


@pytest.mark.parametrize("words", DAMAGED)
def test_nearly_the_puzzles_input_gets_a_note(words, tmp_path):
    for text in DAMAGED[words]:
        answers = oracle.camel_cards(text)
        status, out, err = run(7, "--part", 1, stdin=text)
        assert status == 0
        assert out == f"{answers[0]}\n"
        assert words in err
        assert words in flat(aoc23.diagnose(7, text, part=1, answer=answers[0]))
        assert aoc23.solve(7, text) == answers  # a warning would be an error here
        (tmp_path / "in").write_bytes(text.encode())
        for reads in (partial(aoc23.solve_file, 7), aoc23.load):
            with pytest.warns(aoc23.InputWarning, match=words) as caught:
                reads(tmp_path / "in")
            assert [each.filename for each in caught] == [__file__]


def test_generated_inputs_get_no_note(tmp_path):
    sizes = [5, 100, 500, 999, 1000, 1001, 1005, 1500, 2000, 3000]
    for size in sizes:
        (tmp_path / str(size)).write_text(aoc23.generate(7, size, size))
    assert run(7, *sizes)[::2] == (0, "")


def test_show_hands():
    lines = run(7, "hands", "--show")[1].splitlines()
    assert [" ".join(line.split()) for line in lines if "QJQ3J" in line] == [
        "3 QJQ3J two pair 62 186 5",
        "5 QJQ3J four of a kind QQQ3Q 62 310 5",
    ]
    assert lines[-2:] == run(7, "hands")[1].splitlines()
    assert run(7, "hands", "--show", "--part", 1)[1].count("QJQ3J") == 1


def test_show_maze():
    maze = aoc23.PipeMaze(MAZE)
    assert run(10, "maze", "--show")[1].startswith(maze.draw())
    assert run(10, "maze", "--show", "--ascii")[1].startswith(maze.draw(ascii=True))
    without_boxes = run(10, "maze", "--show", env={"PYTHONIOENCODING": "cp1252"})
    assert without_boxes == run(10, "maze", "--show", "--ascii")


def test_show_a_window():
    out = run(10, "maze", "--show", "--window", "1:3,2:")[1]
    assert out.startswith(aoc23.PipeMaze(MAZE)[1:3, 2:].draw() + "\n\n")
    assert out.endswith(MAZE_OUTPUT)
    assert run(10, "maze", "--show", "--window", "9:12,:")[:2] == (2, "")


def test_a_read_only_file_is_kept(tmp_path):
    (tmp_path / "out.csv").write_text("kept")
    (tmp_path / "out.csv").chmod(0o444)
    status, _, err = run(7, "hands", "-o", "out.csv")
    assert status == 1
    assert "read-only" in err
    assert (tmp_path / "out.csv").read_text() == "kept"


def test_a_folder_that_cannot_be_written_to():
    status, _, err = run(7, "hands", "-o", os.path.join("missing", "out.csv"))
    assert status == 1
    assert "cannot write" in err


def test_saving(tmp_path):
    assert run(10, "maze", "-o", "out.png") == (0, MAZE_OUTPUT, "")
    with Image.open("out.png") as saved:
        assert saved.tobytes() == aoc23.PipeMaze(MAZE).image().tobytes()
    assert run(7, "hands", "-o", "out.csv", "--part", 2)[0] == 0
    rows = list(csv.reader((tmp_path / "out.csv").read_text().splitlines()))
    assert tuple(rows[0]) == aoc23.RankedHand._fields
    assert rows[-1] == ["6", "JJJJJ", "five of a kind", "AAAAA", "4", "24", "3"]


@posix_only
def test_never_over_an_input(tmp_path):
    os.link("hands", "link.csv")
    with open("hands") as stdin:
        assert run(7, "hands", "-o", "link.csv")[0] == run(7, "-o", "link.csv", stdin=stdin)[0] == 2
    assert (tmp_path / "link.csv").read_text() == HANDS


@posix_only
def test_never_half_written(tmp_path):
    import resource

    (tmp_path / "out.csv").write_text("kept")
    before = set(tmp_path.iterdir())
    status, _, err = run(
        7,
        "hands",
        "-o",
        "out.csv",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
    )
    assert (status, err) == (1, "aoc23: cannot write out.csv: File too large\n")
    assert (set(tmp_path.iterdir()), (tmp_path / "out.csv").read_text()) == (before, "kept")


def test_generate():
    assert run("generate", 10, "--size", 9, "--seed", 4) == (0, aoc23.generate(10, 9, 4), "")


@linux_only
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        assert run(7, "hands", stdout=full) == (
            1,
            "",
            "aoc23: cannot write the output: No space left on device\n",
        )


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "words", ["7 hands", "10 maze --show", "generate 7", "--help", "--version"]
)
def test_a_closed_pipe(words, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe:
        assert run(*words.split(), stdout=pipe, env={"PYTHONUNBUFFERED": unbuffered}) == (0, "", "")


@posix_only
@pytest.mark.parametrize("descriptor", [0, 1])
def test_a_closed_stream(descriptor):
    status, _, err = run(7, stdin=HANDS, preexec_fn=lambda: os.close(descriptor))
    assert status == 1
    assert "closed" in err


@linux_only
def test_names_that_the_stream_cannot_encode():
    for name in ["ввод", "\udcff\x1b"]:
        os.link("maze", name)
    out = run(10, "ввод", "\udcff\x1b", env={"PYTHONIOENCODING": "ascii"})[1]
    assert out == f"\\u0432\\u0432\\u043e\\u0434:\n{MAZE_OUTPUT}\n\\xff\\x1b:\n{MAZE_OUTPUT}"


@posix_only
def test_ctrl_c():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, "10", "maze", "-"],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        preexec_fn=heed_ctrl_c,
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@posix_only
def test_on_a_terminal():
    def shown(*words, **env):
        import termios

        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, int(env.get("WIDTH", 80))))
        run(*words, stdin=theirs, stdout=theirs, stderr=theirs, env={"TERM": "xterm"} | env)
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen:
            return screen.read(4096)

    assert b"usage:" in shown(7)
    assert b"\x1b[" in shown(10, "maze", "--show", NO_COLOR="")
    assert b"\x1b[" not in shown(10, "maze", "--show", NO_COLOR="1")
    assert b"--window" not in shown(10, "maze", "--show", WIDTH="8")
    assert b"--window 0:4,5:8" in shown(10, "maze", "--show", WIDTH="5")
