"""A crash is about a line of the user's own code."""

from pathlib import Path

import pytest
from checking import OWN, one_run, quick_report, report, script

pytestmark = pytest.mark.usefixtures("project")


def test_a_crash_is_not_shrunk_to_the_same_error_at_another_line():
    code = """hands = (text := open("own.txt").read()).split()[::2]
for hand in hands: hand.replace("J", "")[0]  # mine
hands[-2]
print("Part 2:", total(text))"""
    Path("own.txt").write_text("23456 1\nJJJJJ 2\nK2345 3\n")
    assert "# mine" in report(7, script(code), own=Path("own.txt")).words


@pytest.mark.parametrize("folder", ["lib", "aoc-packages", "runtime"])
@pytest.mark.sampled
def test_a_file_of_the_project_is_the_users_own_in_any_folder(folder):
    for name in (folder, "env/lib"):
        Path(name).mkdir(parents=True)
    Path("env/pyvenv.cfg").touch()
    Path("env/lib/theirs.py").write_text("def look(): {}[0]  # theirs")
    Path(folder, "mine.py").write_text("import theirs\ntheirs.look()  # mine")
    outcome = one_run(script(f"sys.path += [{folder!r}, 'env/lib']\nimport mine"))
    assert outcome.own_frame.source.endswith("# mine")


def test_a_crash_below_a_pasted_input_has_the_line_of_the_real_file():
    command = script(f"text = '''{OWN}'''\nprint(total(text) // ('22J45' not in text))")
    line = len(Path("solve.py").read_text().splitlines())
    assert f'solve.py", line {line},' in quick_report(command).words


def test_a_failed_test_of_its_own_is_no_forgotten_switch():
    Path("test.txt").write_text("QQ844 1\nJJJJJ 10\n")
    code = "assert total(open('test.txt').read()) == 99\nprint(total(open('input.txt').read()))"
    said = quick_report(script(code)).in_full
    assert "== 99" in said
    assert "forgotten" not in said
