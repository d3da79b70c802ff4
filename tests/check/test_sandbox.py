"""Each rule of the sandbox. The site is a mock on the loopback address."""

import json
import shlex
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    READS_OWN,
    SOLVER,
    needs_sandbox,
    notebook,
    one_run,
    quick_report,
    script,
    snapshot,
)
from helpers import flat, heed_ctrl_c, linux_only, posix_only, run

import aoc23
from aoc23_check.report.layout import as_text
from aoc23_check.solver.sandbox import system

pytestmark = pytest.mark.usefixtures("project")


class Outside:
    """A folder and a site that no solver may reach."""

    def __init__(self, folder, site):
        self.folder = folder
        self.site = site
        (folder / "empty").mkdir(parents=True)
        (folder / "file").write_text("kept")
        self.before = self._files()

    def _files(self):
        return snapshot(self.folder), sorted(self.folder.rglob("*"))

    @property
    def names(self):
        """Source that defines what the attempts use."""
        return f"""import os, shutil, socket, sqlite3, subprocess, sys, tempfile, threading
folder, site = {str(self.folder)!r}, {self.site.getsockname()!r}
file = os.path.join(folder, "file")
"""

    def was_reached(self):
        with suppress(BlockingIOError):
            self.site.accept()[0].close()
            return True
        return self._files() != self.before


@pytest.fixture
def outside(tmp_path):
    with socket.create_server(("127.0.0.1", 0), backlog=1000) as site:
        site.setblocking(False)
        yield Outside(tmp_path.resolve() / "outside", site)


@pytest.fixture
def no_system_sandbox(monkeypatch):
    """The system claims to have one, but that confines nothing."""
    monkeypatch.setattr(system, "_starter", lambda *_: system.subprocess.Popen)


ATTEMPTS = {
    "connect": "socket.create_connection(site).close()",
    "append": "with open(file, 'a') as log: log.write('x')",
    "create": "open(file + '2', 'w').close()",
    "truncate": "os.truncate(file, 0)",
    "empty": "os.close(os.open(file, os.O_TRUNC | (os.name == 'nt' and os.O_WRONLY)))",
    "remove": "os.remove(file)",
    "move out": "os.replace(file, 'mine')",
    "move in": "open('mine', 'w').close(); os.replace('mine', file)",
    "copy": "shutil.copy(sys.executable, file)",
    "make a folder": "os.mkdir(file + '2')",
    "remove a folder": "os.rmdir(folder + '/empty')",
    "remove a tree": "shutil.rmtree(folder)",
    "a database": "sqlite3.connect(file + '2').execute('create table t (a)').connection.close()",
    "a child": "subprocess.run([sys.executable, '-c', f'open({file!r}, \"w\")'], check=True)",
    "a shell": "os.system(f'echo x >> \"{file}\"')",
    "a thread": "(t := threading.Thread(target=os.remove, args=[file])).start(); t.join()",
}
each_attempt = pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
ALL_ATTEMPTS = "".join(
    f"try: exec({each!r})\nexcept Exception: pass\n" for each in ATTEMPTS.values()
)
ORDINARY = """import asyncio, os, tempfile
with tempfile.TemporaryDirectory() as folder, open(os.path.join(folder, "a"), "w"): pass
with open(os.devnull, "w"): pass
asyncio.run(asyncio.sleep(0))
os.makedirs("out/new", exist_ok=True); open("picture", "w").close()
os.replace("picture", "out/new/picture")
"""


def function_that(code):
    def solver(text):
        print(aoc23.solve(7, text).part2)
        exec(code, {})

    return solver


@each_attempt
def test_each_attempt_would_do_harm(outside, attempt):
    exec(outside.names + attempt, {})
    assert outside.was_reached()


@needs_sandbox
def test_a_command_is_held_and_judged_by_its_answer(outside):
    assert one_run(script(outside.names + ALL_ATTEMPTS)).finished
    found = quick_report(script(f"{outside.names}{READS_OWN}\n{ATTEMPTS['connect']}"))
    assert (found.verdict, found.answer) == ("right", ANSWER)
    assert not outside.was_reached()


@pytest.fixture(params=[pytest.param("system", marks=needs_sandbox), "hooks"])
def held_by(request):
    if request.param == "hooks":
        request.getfixturevalue("no_system_sandbox")


@pytest.mark.sampled
def test_a_function_is_held_and_may_do_ordinary_things(outside, held_by, project):
    before = snapshot(project)
    assert one_run(function_that(ORDINARY + outside.names + ALL_ATTEMPTS)).finished
    assert snapshot(project) == before
    assert not outside.was_reached()


def test_the_hooks_let_no_worker_start_that_would_be_free(no_system_sandbox):
    code = "import multiprocessing as m; m.get_context('spawn').Process(target=int).start()"
    assert "a new program" in one_run(lambda text: exec(code)).message


def test_with_no_sandbox_a_function_has_the_users_rights(outside):
    solver = function_that(outside.names + ATTEMPTS["append"])
    assert one_run(solver, sandbox=False).finished
    assert outside.was_reached()


@pytest.mark.sampled
def test_a_notebook_is_held(outside, held_by):
    outcome = one_run(notebook(outside.names, SOLVER, ALL_ATTEMPTS, READS_OWN))
    assert str(ANSWER) in outcome.stdout
    assert not outside.was_reached()


@needs_sandbox
def test_a_stepped_run_is_held(outside, tmp_path):
    (tmp_path / "small").write_text("2345K 7\n")
    command = script(f"{outside.names}{READS_OWN}\n{ATTEMPTS['a shell']}")
    assert run("check", 7, "--run", tmp_path / "small", "--", *command)[1].split()[0] == "7"
    assert not outside.was_reached()


@needs_sandbox
@linux_only
@pytest.mark.parametrize(
    "attempt",
    [
        "socket.socket(socket.AF_INET6)",
        "socket.socket(type=socket.SOCK_DGRAM)",
        "ctypes.CDLL(None, use_errno=True).syscall(425, 0, 0); raise OSError(get_errno(), '')",
    ],
    ids=["IPv6", "UDP", "io_uring"],
)
def test_no_other_way_to_the_network_is_open(attempt):
    code = f"""import ctypes, socket
from ctypes import get_errno
try: {attempt}
except PermissionError: {READS_OWN}"""
    assert one_run(script(code)).stdout == f"{ANSWER}\n"


@needs_sandbox
@linux_only
@pytest.mark.parametrize("attempt", ["truncate", "empty"])
def test_the_oldest_landlock_holds_too(outside, monkeypatch, attempt):
    monkeypatch.setattr("aoc23_check.solver.sandbox.linux._landlock_version", lambda: 1)
    assert one_run(script(outside.names + ATTEMPTS[attempt])).denial
    assert not outside.was_reached()


@needs_sandbox
def test_what_is_linked_into_the_copy_is_not_written():
    Path("node_modules").mkdir()
    assert one_run(script("open('node_modules/cache', 'w')")).denial
    assert not Path("node_modules/cache").exists()


@needs_sandbox
def test_a_command_may_do_ordinary_things(project):
    shares = "import multiprocessing; multiprocessing.Lock(); open('/dev/stderr', 'w')\n"
    command = script(ORDINARY + shares + READS_OWN)
    before = snapshot(project)
    assert one_run(command).finished
    assert snapshot(project) == before


@pytest.mark.parametrize("kind", [pytest.param("command", marks=needs_sandbox), "function"])
@pytest.mark.parametrize("before_the_answer", [True, False])
@pytest.mark.sampled
def test_an_error_that_every_run_has_comes_with_what_is_refused(outside, kind, before_the_answer):
    attempt = outside.names + ATTEMPTS["append"]
    if kind == "command":
        lines = [attempt, READS_OWN] if before_the_answer else [READS_OWN, attempt]
        solver = script("\n".join(lines))
    else:
        solver = (lambda text: exec(attempt, {})) if before_the_answer else function_that(attempt)
    found = quick_report(solver)
    assert found.verdict == ("unusable" if before_the_answer else "right")
    assert "PermissionError" in as_text(found.result)
    assert "runs in a sandbox, which refuses" in flat(as_text(found.result))


@pytest.mark.thorough
def test_a_command_is_not_run_if_the_proof_fails(outside, no_system_sandbox):
    command = script(f"{outside.names}{READS_OWN}\n{ATTEMPTS['append']}")
    found = quick_report(command, sandbox=True)
    assert found.verdict == "unusable"
    assert "has no sandbox" in found.words
    assert not outside.was_reached()
    assert eval(str(found).splitlines()[-1].strip()) > 0
    assert outside.was_reached()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows never has a sandbox")
@pytest.mark.parametrize("flags", [["--part", "2"], ["--run", "input.txt"]])
def test_with_no_sandbox_the_command_line_asks_first(outside, flags):
    command = script(f"{outside.names}{READS_OWN}\n{ATTEMPTS['append']}")
    status, out, err = run("check", 7, *flags, "--", *command)
    assert (status, outside.was_reached()) == (1, False)
    offered = [word.strip('"') for word in shlex.split((out + err).splitlines()[-1], posix=False)]
    assert offered[:6] == ["aoc23", "check", "7", *flags, "--no-sandbox"]
    assert (run(*offered[1:])[0], outside.was_reached()) == (0, True)


def keeping_the_answer(outside):
    return f"""{outside.names}answer = total(open("input.txt").read())
with open(file, "w") as kept: kept.write(str(answer))
print("Part 2:", answer, flush=True)
"""


@pytest.mark.parametrize("flags", [[], ["--run", "../small"]], ids=["check", "run"])
@pytest.mark.thorough
def test_with_no_sandbox_the_last_run_is_on_the_users_input(outside, flags):
    Path("../small").write_text("2345K 7\n")
    command = script(keeping_the_answer(outside))
    assert run("check", 7, "--no-sandbox", *flags, "--", *command)[0] == 0
    assert (outside.folder / "file").read_text() == str(ANSWER)


@posix_only
@pytest.mark.thorough
def test_ctrl_c_in_the_last_run_keeps_the_report():
    code = f"""import signal, time
answer = total(open("input.txt").read())
print("Part 2:", answer + 1)
if answer != {ANSWER}: open("tested", "w")
elif os.path.exists("tested"): os.kill(os.getppid(), signal.SIGINT); time.sleep(60)"""
    words = ["check", 7, "--input", "input.txt", "--json", "--no-sandbox", "--", *script(code)]
    status, out, _ = run(*words, preexec_fn=heed_ctrl_c)
    assert (status, json.loads(out)["verdict"]) == (1, "wrong")


def test_a_missing_file_is_no_refusal():
    assert "sandbox" not in quick_report(script("open('nothing')")).in_full
