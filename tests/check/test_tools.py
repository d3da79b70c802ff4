"""Tools that keep things outside the project. Small scripts stand in for the real ones."""

import os
from pathlib import Path

import pytest
from checking import READS_OWN, needs_sandbox, one_run, quick_report, script, shell_script, snapshot
from helpers import linux_only, posix_only

pytestmark = [posix_only, pytest.mark.usefixtures("project")]


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """A folder outside the project, which is on the path."""
    (folder := tmp_path.resolve() / "kept").mkdir()
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    return folder


@pytest.mark.parametrize(("tool", "marker"), [("poetry", "pyproject.toml"), ("pipenv", "Pipfile")])
def test_the_environment_of_the_real_project_is_used(kept, tool, marker, monkeypatch):
    Path(marker).touch()
    shell_script(kept / tool, f'[ "$(pwd -P)" = "{Path.cwd().resolve()}" ]', f"echo '{kept}'")
    monkeypatch.setenv("CONDA_DEFAULT_ENV", "base")
    seen = "os.environ['VIRTUAL_ENV'], os.environ['CONDA_DEFAULT_ENV']"
    command = script(f"assert ({seen}) == ({str(kept)!r}, '')\n{READS_OWN}")
    assert one_run(command).finished


@needs_sandbox
def test_a_script_of_uv_gets_what_is_cached_and_may_write_beside_it(kept):
    for name in ("wheels-v5/helper/1.http", "wheels-v5/helper/1.lock", "archive-v0/a/helper.py"):
        (kept / name).parent.mkdir(parents=True, exist_ok=True)
        (kept / name).write_text("cached")
    shell_script(kept / "uv", f"echo '{kept}'")
    code = f"""# /// script
{READS_OWN}
os.chdir(os.environ["UV_CACHE_DIR"])
assert open("wheels-v5/helper/1.http").read() == open("archive-v0/a/helper.py").read() == "cached"
open("wheels-v5/helper/1.lock", "w")"""
    before = snapshot(kept)
    found = quick_report(script(code))
    assert (found.verdict, found.common_crash, snapshot(kept)) == ("right", None, before)


@needs_sandbox
def test_uv_may_keep_an_environment_with_extras_among_its_packages(kept):
    (kept / "archive-v0/a").mkdir(parents=True)
    (kept / "archive-v0/a/helper.py").write_text("cached")
    in_cache = 'cd "$UV_CACHE_DIR/archive-v0"; mkdir new; cat a/helper.py; echo "$UV_OFFLINE"'
    shell_script(kept / "uv", f"if [ $1 = cache ]; then echo '{kept}'; exit; fi", in_cache)
    assert one_run(["uv", "run", "--with", "helper"]).stdout == "cached1\n"


def test_a_token_in_an_env_file_is_worthless_in_the_copy():
    Path(".env").write_text(f"export AOC_SESSION='mine'\nCOOKIE={'a5' * 64}\nDAY=7\n")
    shown = one_run(script("print(open('.env').read())"), sandbox=False).stdout
    assert shown.split() == ["export", f"AOC_SESSION={'0' * 128}", f"COOKIE={'0' * 128}", "DAY=7"]


def test_dotnet_builds_a_lone_file_in_the_scratch_folder():
    Path("day7.cs").touch()
    assert one_run(script("os.mkdir(os.environ['XDG_DATA_HOME'] + '/dotnet')")).finished


def test_java_and_go_write_in_the_scratch_folder():
    code = """options = os.environ["JAVA_TOOL_OPTIONS"]
print("Picked up JAVA_TOOL_OPTIONS: -Xmx 5", options, file=sys.stderr)
open(options.split('"')[1] + "/a", "w"); os.makedirs(os.environ["GOCACHE"], exist_ok=True)
"""
    found = quick_report(script(code + READS_OWN))
    assert (found.verdict, found.own.outcome.stderr) == ("right", "")


@linux_only
def test_shared_memory_is_freed():
    name = f"aoc23-test-{os.getpid()}"
    keeps = (
        f"from multiprocessing.shared_memory import SharedMemory\nSharedMemory({name!r}, True, 9)"
    )
    assert one_run(script(f"{keeps}\n{READS_OWN}")).finished
    assert not Path("/dev/shm", name).exists()


@linux_only
def test_a_debugger_may_open_a_terminal_and_write_to_its_child():
    code = f"os.openpty(); open('/proc/self/mem', 'wb')\n{READS_OWN}"
    assert one_run(script(code)).finished
