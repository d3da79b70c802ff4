"""No process of a solver outlives the check, however that ends."""

import os
import subprocess
import time
from pathlib import Path

import pytest
from checking import (
    ANSWER,
    CHECK,
    NO_SEARCH,
    READS_OWN,
    one_run,
    quick_report,
    script,
    shell_script,
)
from helpers import COMMAND, heed_ctrl_c, linux_only

pytestmark = pytest.mark.usefixtures("project")


def assert_soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert condition()


@pytest.fixture
def nap():
    """A number of seconds by which to know this test's `sleep`. None of those may be left."""
    seconds = f"600.{os.getpid()}"

    def is_running(process):
        try:
            return (process / "cmdline").read_bytes() == f"sleep\0{seconds}\0".encode()
        except OSError:
            return False

    yield seconds
    assert_soon(lambda: not any(map(is_running, Path("/proc").glob("[0-9]*"))))


@linux_only
@pytest.mark.parametrize("wrapper", ["", "timeout 600", "env -i"])
@pytest.mark.sampled
def test_a_hung_command_is_ended_with_its_children(nap, wrapper):
    shell_script("hang", f"sleep {nap} &", "yes noise | head -n 30000", f"sleep {nap}")
    found = quick_report(["sh", "-c", f"{wrapper} ./hang; :"], budget=NO_SEARCH | {"timeout": 0.1})
    assert found.verdict == "unusable"
    assert found.finding.run.outcome.timed_out
    assert "noise" in str(found)
    assert len(str(found)) < 2000


@linux_only
@pytest.mark.parametrize("sandbox", [None, False])
@pytest.mark.sampled
def test_a_detached_child_is_ended(nap, sandbox):
    start = f"subprocess.Popen(['sleep', {nap!r}], start_new_session=True, stdout=-3, stderr=-3)"
    command = script(f"import subprocess\n{start}\n{READS_OWN}")
    assert quick_report(command, sandbox=sandbox).verdict == "right"


@pytest.mark.skipif(os.name != "nt", reason="only Windows has job objects")
def test_a_child_does_not_outlive_a_program_that_has_exited(tmp_path):
    beat = (
        f"import time\nwhile True: open({str(tmp_path / 'log')!r}, 'a').write('.'); time.sleep(.1)"
    )
    start = f"subprocess.Popen([sys.executable, '-S', '-c', {beat!r}], stdout=-3, stderr=-3)"
    code = f"import subprocess, time\n{start}\ntime.sleep(1)\n{READS_OWN}"
    outcome = one_run(script(code))
    assert (outcome.finished, int(outcome.stdout)) == (True, ANSWER)
    time.sleep(0.5)
    written = (tmp_path / "log").read_text()
    time.sleep(1)
    assert (tmp_path / "log").read_text() == written != ""


@linux_only
@pytest.mark.parametrize("names", ["TERM", "INT", "KILL", "INT TERM", "HUP"])
@pytest.mark.sampled
def test_nothing_outlives_the_command(nap, names):
    code = f"mkdir -p a/b; chmod 500 a; setsid sleep {nap} >/dev/null 2>&1 & sleep 0.2; "
    code += f"for name in {names}; do kill -$name $PPID; done; exec sleep {nap}"
    words = [*COMMAND, *CHECK, "--", "sh", "-c", code]
    status = subprocess.run(words, preexec_fn=heed_ctrl_c, capture_output=True).returncode
    assert status not in (0, 1)
    assert_soon(lambda: not os.listdir(os.environ["TMPDIR"]))


@linux_only
def test_term_ends_a_stepped_run_with_its_children(tmp_path, nap):
    (tmp_path / "small").write_text("2345K 7\n")
    code = f"if [ $(wc -l < input.txt) = 1 ]; then sleep {nap} & kill -TERM $PPID; wait; fi"
    words = [*COMMAND, *CHECK, "--run", tmp_path / "small", "--", "sh", "-c", code]
    assert subprocess.run(words, timeout=50).returncode == -15
    assert_soon(lambda: not os.listdir(os.environ["TMPDIR"]))


@linux_only
def test_a_detached_fork_of_a_function_is_ended(tmp_path):
    def solver(text):
        if not os.fork():
            os.setsid()
            os.closerange(0, 3)
            (tmp_path / "pid").write_text(str(os.getpid()))
            time.sleep(600)
        assert_soon((tmp_path / "pid").exists)

    one_run(solver, sandbox=False)
    status = Path("/proc", (tmp_path / "pid").read_text(), "stat")
    assert_soon(lambda: not status.exists() or ") Z " in status.read_text())
