"""`check` on commands: getting the input in, how they end, and the command line."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    CHECK,
    NO_SEARCH,
    OWN,
    PYTHON,
    READS_OWN,
    quick_report,
    report,
    reports,
    request_of,
    run_check,
    script,
    snapshot,
)
from helpers import ROOT, flat, posix_only, run

import aoc23
from aoc23_check.phrases import ending_of
from aoc23_check.request import as_typed_in_a_shell
from aoc23_check.solver.outcome import Ending, Outcome

pytestmark = pytest.mark.usefixtures("project")

NAMED = Path("input.txt")
CHECKS_ITSELF = 'assert total(open("example").read()) == 5\n'
WAYS_IN = {
    "own file": (READS_OWN, []),
    "stdin": ("print(total(sys.stdin.read()), file=sys.stderr)", []),
    "{}": ("print(sys.argv[1], os.getcwd(), total(open(sys.argv[1][5:]).read()))", ["file={}"]),
    "beside it": ('print(total(open(os.path.join(sys.path[0], "input.txt")).read()))', []),
    "example first": (CHECKS_ITSELF + READS_OWN, []),
    "example and stdin": (CHECKS_ITSELF + "print(total(sys.stdin.read()))", []),
    "names its output": (READS_OWN + '\nopen(sys.argv[1], "w")', ["../answer"]),
    "through ..": ('print(total(open("../day 7/input.txt").read()))', []),
    "writes": (READS_OWN + '\nfor name in ("notes", "input.txt"): open(name, "w").write("x")', []),
}


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
@pytest.mark.sampled
def test_the_input_gets_in(project, way, own):
    Path("example").write_text("23456 5\n")
    Path("notes").write_text("kept")
    Path("../answer").write_text("kept")
    Path("pyvenv.cfg").touch()
    code, arguments = WAYS_IN[way]
    command = script(code) + arguments
    before = snapshot(project)
    assert quick_report(command, own=own).verdict == "right"
    assert snapshot(project) == before


@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
@pytest.mark.sampled
def test_what_a_first_build_prints_is_no_sample(own):
    code = """if not os.path.exists("built"): open("built", "w"); print("[ 50%] cc -O 2\\n[100%]")
text = open("input.txt").read()
print(total(text) if " " in text else 0)"""
    (found,) = reports(7, script(code), own=own, budget=NO_SEARCH)
    assert (found.part, found.verdict, found.answer) == (2, "right", ANSWER)


def test_the_file_that_it_reads_is_found_among_others(project):
    (project / ".git").mkdir()
    (project / "inputs").mkdir()
    Path("input.txt").rename(project / "inputs" / "07.in")
    Path("other.txt").write_text(aoc23.generate(7, seed=1))
    script('print(total(open("../inputs/07.in").read()) + 1)')
    wrong = quick_report([*PYTHON, os.path.abspath("solve.py")])
    assert (wrong.verdict, wrong.answer) == ("wrong", ANSWER + 1)
    assert wrong.own_input.name == os.path.join("..", "inputs", "07.in")


@pytest.mark.parametrize(
    ("code", "obstacle"),
    [
        ("print(total('2345K 7'))", "does the same on any input"),
        ("print('adventofcode.com/2023/day/7/input'); 1 / 0", "fails on every input"),
        ("while input('Which part?') != '1': pass", "fails on every input"),
        ("open(sys.argv[1])", "fails on every input"),
        ("total(sys.stdin.read()); print(os.getcwd())", "gives no number"),
    ],
    ids=["example", "link", "menu", "argument", "no answer"],
)
@pytest.mark.sampled
def test_unusable_says_what_was_seen(code, obstacle):
    found = quick_report(script(code))
    assert (found.verdict, found.answer) == ("unusable", None)
    assert obstacle in found.words


def test_a_given_answer_is_no_proof_that_the_input_is_read():
    found = quick_report(script(f"print({ANSWER})"), own=NAMED, answer=ANSWER)
    assert "does the same on any input" in found.words


@pytest.mark.parametrize("own", [None, NAMED], ids=["bare", "named"])
@pytest.mark.sampled
def test_a_test_of_the_owners_answer_is_unusable_soon(own):
    code = f"""got = total(open("input.txt").read())
print("1 passed; 0 failed" if got == {ANSWER} else f"got {{got}}\\n0 passed; 1 failed")
sys.exit(got != {ANSWER})"""
    found = report(7, script(code), own=own)
    assert found.verdict == "unusable"
    assert found.run_count <= 20


def test_a_right_answer_and_then_an_error_is_fragile():
    found = quick_report(script(READS_OWN + "\nsys.exit('oh\\x1bno')"))
    assert (found.verdict, found.answer, found.failures[0].got) == ("fragile", ANSWER, None)
    assert "oh\\x1bno" in str(found)
    assert f'the line "{ANSWER}"' in found.words


def test_ways_to_end_are_put_in_words():
    assert "access violation" in ending_of(Outcome(ending=Ending.CRASHED, status=3221225477))
    assert "signal 11" in ending_of(Outcome(ending=Ending.CRASHED, status=-11))


@pytest.mark.parametrize(
    ("stderr", "shown"),
    [
        (
            'Traceback (most recent call last):\n  File "a.py", line 3, in f\n    mine()\n'
            '  File "/usr/lib/python3.11/random.py", line 9, in g\n    theirs()\nIndexError: no\n'
            "a.py:7: DeprecationWarning: an Error to be\n  old()\n",
            ['File "a.py", line 3, in f', "    mine()", "IndexError: no"],
        ),
        (
            "warning: unused\n --> src/main.rs:1:5\n\nthread 'main' panicked at src/main.rs:8:3:\n"
            "index out of bounds\nnote: set RUST_BACKTRACE\n",
            ["thread 'main' panicked at src/main.rs:8:3:", "index out of bounds"],
        ),
        (
            "Exception in main: bad\n\tat java.base/List.get(List.java:4)\n\tat M.f(M.java:2)",
            ["at M.f(M.java:2)", "Exception in main: bad"],
        ),
        ("make: warning: Clock skew detected.\n", []),
    ],
    ids=["Python", "Rust", "Java", "only a warning"],
)
def test_a_crash_shows_the_users_own_line(stderr, shown):
    outcome = Outcome("", stderr, Ending.CRASHED)
    own = ("a.py", "src/main.rs", "M.java")
    assert outcome.knowing_own_files(lambda name, _: name in own).last_words == shown


@pytest.mark.thorough
def test_a_slow_run_is_not_called_wrong():
    code = 'text = open("input.txt").read()\nwhile len(text) > 5000: pass\nprint(total(text))'
    budget = NO_SEARCH | {"timeout": 5 if "AOC23_EMULATED" in os.environ else 1}
    found = quick_report(script(code), own=NAMED, budget=budget)
    assert found.verdict == "unusable"
    assert f"within {budget['timeout']} s, so it is either slow or stuck" in found.words


def test_the_command_line():
    command = script('print("Part 2:", total(open("input.txt").read()) + 1)')
    words = [*CHECK, "--json", "-o", "failure.txt"]
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    status, out, err = run(*words, "--", "python", *command[1:], env={"PATH": path})
    found = json.loads(out)
    assert list(found) == ["day", "part", "verdict", "answer", "runs", "failures"]
    assert (status, found["part"], found["verdict"], found["answer"]) == (1, 2, "wrong", ANSWER + 1)
    assert "input.txt" in err
    first = found["failures"][0]
    assert list(first) == [
        "input",
        "expected",
        "got",
        "explanation",
        "twin",
        "missed",
        "surplus",
        "survey",
    ]
    assert first["got"] - 1 == first["expected"] == aoc23.solve_file(7, "failure.txt").part2
    assert run(*words[:-1], "input.txt", "--input", "input.txt", "--", *command)[:2] == (2, "")


def test_the_saved_input_fails_again_under_the_command_that_is_given():
    Path("marked.txt").write_text(OWN, "utf-8-sig")
    command = script('print(total(open("marked.txt", encoding="utf-8").read()))')
    status, out, _ = run_check("--input", "marked.txt", "-o", "failing.txt", "--", *command)
    assert (status, Path("failing.txt").read_bytes()[:3]) == (1, "\ufeff".encode())
    advised = out.splitlines()[-1].split()
    assert advised[:7] == ["aoc23", "check", "7", "--input", "marked.txt", "--run", "failing.txt"]


@pytest.mark.thorough
def test_the_saved_input_is_that_of_the_part_that_is_wrong():
    first = "print('Part 1:', aoc23.solve(7, text).part1 + (len(text) < 25))"
    second = "print('Part 2:', aoc23.solve(7, text).part2 + ('JJ' in text))"
    Path("solve.py").write_text(f"import aoc23\ntext = open('input.txt').read()\n{first}\n{second}")
    out = run_check("-o", "failing.txt", "--", sys.executable, "solve.py")[1]
    assert "The failing input of part 2 is saved." in out
    assert "JJ" in Path("failing.txt").read_text()


@pytest.mark.parametrize(
    "source",
    ['open("input.txt")', "sys.stdin", pytest.param('open("/dev/stdin")', marks=posix_only)],
)
@pytest.mark.parametrize("named", [[], ["--input", "input.txt"]], ids=["bare", "named"])
@pytest.mark.sampled
def test_one_run_on_the_terminal(tmp_path, source, named):
    (tmp_path / "small").write_text("23456 1\nJJJJJ 10\nJ2345 100\n")
    command = script(f'print("mine:", total({source}.read()))')
    status, out, _ = run_check(*named, "--run", tmp_path / "small", "--", *command)
    assert (status, out.split()[:2]) == (0, ["mine:", "231"])
    assert out.count("231") == 3  # both parts have that answer


@pytest.mark.thorough
def test_the_last_command_of_a_report_works_as_it_is():
    command = script('print("Part 2:", total(open("input.txt").read()) + 1)')
    advised = run_check("--", *command)[1].splitlines()[-1]
    words = [word.strip('"') for word in shlex.split(advised, posix=os.name == "posix")]
    status, out, _ = run(*words[1:])
    assert (words[0], status, out.split()[:2]) == ("aoc23", 0, ["Part", "2:"])


def test_one_run_under_a_debugger(tmp_path):
    (tmp_path / "small").write_text("23456 7\n")
    command = script('text = open("input.txt").read()\nimport pdb; pdb.set_trace()\npass')
    out = run_check("--run", tmp_path / "small", "--", *command, stdin="p text\nc\n")[1]
    assert "'23456 7\\n'" in out


def test_a_line_that_looks_like_a_prompt_is_no_debugger(tmp_path):
    (tmp_path / "small").write_text("23456 7\n")
    command = script('print("(Pdb) debug>"); print("mine:", total(sys.stdin.read()))')
    assert "mine: 7" in run_check("--run", tmp_path / "small", "--", *command)[1]


def test_one_run_keeps_back_the_answer_for_the_users_input_in_another_order(tmp_path):
    (tmp_path / "turned").write_text("\n".join(reversed(OWN.splitlines())))
    command = script('total(open("input.txt").read())')
    assert run_check("--run", tmp_path / "turned", "--", *command) == (0, "", "")


def test_a_question_saves_nothing():
    command = script('n = total(open("input.txt").read()); print(n); print("Answer:", n + 1)')
    status, out, _ = run_check("--part", 2, "--json", "-o", "failing.txt", "--", *command)
    (failure,) = json.loads(out)["failures"]
    assert (status, failure["input"], failure["expected"]) == (1, None, None)
    assert not Path("failing.txt").exists()


def test_one_run_keeps_the_users_own_answers_secret():
    command = script('total(open("input.txt").read())')
    assert run_check("--run", "input.txt", "--", *command) == (0, "", "")


@posix_only
@pytest.mark.thorough
def test_the_verdict_on_the_users_input_shows_while_the_search_goes_on():
    ours, theirs = os.openpty()
    command = script('print("Part 2:", total(open("input.txt").read()) + 1)')
    words = [sys.executable, "-m", "aoc23", *CHECK, "--", *command]
    with subprocess.Popen(words, stderr=theirs, stdout=subprocess.DEVNULL) as process:
        os.close(theirs)
        shown = b""
        while b"part 2 is too high" not in shown:
            shown += os.read(ours, 4096)  # raises once the command has ended
        process.terminate()
    os.close(ours)
    assert process.returncode < 0
    subprocess.run(
        ["sh", "-c", 'while ls "$TMPDIR" | grep -q aoc23; do sleep 0.1; done'], timeout=30
    )


@pytest.mark.thorough
def test_a_missing_command_or_input():
    status, _, err = run_check("--part", 1, "--", os.path.join("no", "such", "solver"))
    assert status == 1
    assert "cannot run" in err
    assert "unquoted" not in err
    assert json.loads(run_check("--json", "--", "nosuch")[1])["verdict"] == "unusable"
    status, out, err = run_check("--input", "none", "--", "nosuch")
    assert status == 1
    assert out == ""
    assert "cannot read" in err
    with pytest.raises(FileNotFoundError, match="nosuch"):
        aoc23.check(7, ["nosuch"], sandbox=False)
    with pytest.raises(aoc23.InputError, match=r"Path\('input.txt'\)"):
        aoc23.check(7, len, input="input.txt")


@posix_only
@pytest.mark.parametrize(
    ("word", "advice"),
    [
        ("./plain", "chmod +x"),
        ("./bare", "#!"),
        ("make && ./x", "sh -c 'make && ./x'"),
        ("python solve.py", "unquoted"),
    ],
)
@pytest.mark.sampled
def test_a_command_that_cannot_start_gets_its_own_cure(word, advice):
    for name, mode in {"plain": 0o644, "bare": 0o755}.items():
        Path(name).write_text("echo 5\n")
        Path(name).chmod(mode)
    status, _, err = run_check("--", word)
    assert status == 1
    assert advice in err


@posix_only
def test_no_room_for_the_copy():
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    status, _, err = run_check("--", *script(READS_OWN), preexec_fn=little_room)
    assert status == 1
    assert "cannot copy the project" in err


@pytest.mark.skipif(os.name != "nt", reason="only Windows has .cmd files")
def test_a_cmd_file_is_found():
    Path("runner.cmd").write_text("@" + subprocess.list2cmdline(script(READS_OWN)))
    assert quick_report(["runner"]).verdict == "right"


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("flags", "status", "words"), [([], 0, ": right."), (["-DJOKER=11"], 1, "J as a jack")]
)
@pytest.mark.sampled
def test_a_compiled_program_from_the_command_line(flags, status, words):
    subprocess.run(["cc", *flags, ROOT / "tests/native/solver.c", "-o", "solver"], check=True)
    done = run_check("--part", 2, "--", "./solver")
    assert done[0] == status
    assert done[2] == ""
    assert words in flat(done[1])


@pytest.mark.parametrize("name", ["solve.py", "input.txt", "large.txt", "titled.txt", "empty"])
@pytest.mark.parametrize("source", ['open("input.txt")', "sys.stdin"])
@pytest.mark.sampled
def test_a_failing_input_replaces_no_work(name, source):
    Path("large.txt").write_text(aoc23.generate(7, seed=1))
    Path("titled.txt").write_text("my own notes\n2345K 7\n")
    Path("empty").touch()
    command = script(f'print("Part 2:", total({source}.read()) + 1)')
    before = snapshot(Path())
    status, _, err = run_check("-o", name, "--", *command)
    assert (status, snapshot(Path())) == (2, before)
    assert name in err


@pytest.mark.thorough
def test_a_failing_input_replaces_a_small_one_unless_that_is_read():
    for name in ("earlier.txt", "own.txt"):
        Path(name).write_text(f"2345K {len(name)}\n")
    command = script('print("Part 2:", total(open("own.txt").read()) + 1)')
    assert run_check("-o", "own.txt", "--", *command)[0] == 2
    assert run_check("-o", "earlier.txt", "--", *command)[0] == 1
    assert Path("own.txt").read_text() == "2345K 7\n"
    assert Path("earlier.txt").read_text() != "2345K 11\n"


def test_a_solver_may_print_box_characters():
    assert quick_report(script(f"print('┌─┐')\n{READS_OWN}")).verdict == "right"


@posix_only
@pytest.mark.parametrize("word", ["a\nb 'c'", "a\tb\r\n\x1b'é\\"])
def test_an_offered_command_keeps_an_argument_whole(word):
    typed = request_of(7, ["x"], sandbox=True)._replace(
        is_from_python=False, solver_as_typed=as_typed_in_a_shell([word])
    )
    line = typed.typed_with().replace("aoc23 check 7 --", "printf %s")
    assert subprocess.check_output(["bash", "-c", line]) == word.encode()
    assert line.replace("\n", "").isprintable()


def test_one_run_on_a_file_that_comes_on_standard_input(tmp_path):
    (tmp_path / "small").write_text("23456 7\n")
    with open(tmp_path / "small") as file:
        out = run_check("--run", "-", "--", *script(READS_OWN), stdin=file)[1]
    assert out.split()[0] == "7"
    assert "part 2 should be 7" in out
