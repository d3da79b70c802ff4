from contextlib import suppress

import hypothesis
import pytest
from helpers import fresh_core

from aoc23 import _core

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        if item.get_closest_marker("sampled") and item.function in seen:
            item.add_marker("thorough")
        seen.add(item.function)


def can_run(name):
    with suppress(RuntimeError):
        return fresh_core(name).kernel()


@pytest.fixture(params=[*filter(can_run, ["portable", "neon", "avx2", "avx512"])])
def kernel(request, monkeypatch):
    """Runs the test under each kernel of this machine, in subprocesses too."""
    core = fresh_core(request.param)
    for name, function in vars(core).items():
        if callable(function):
            monkeypatch.setattr(_core, name, function)
    monkeypatch.setenv("AOC23_KERNEL", request.param)
    assert _core.kernel() == request.param
    return request.param
