"""Cores count as free unless another program uses them."""

import types

import pytest

from sdk._engines import cores


@pytest.fixture
def machine(monkeypatch):
    """Four cores, of which this process may use three. `run` lets a second pass."""
    state = types.SimpleNamespace(now=0.0, own=0.0, used=[0.0] * 4)

    def run(own, used):
        state.now += 1
        state.own += own
        state.used = [sum(pair) for pair in zip(state.used, used, strict=True)]

    def times(percpu):
        return [types.SimpleNamespace(user=used, system=0) for used in state.used]

    clock = types.SimpleNamespace(monotonic=lambda: state.now, process_time=lambda: state.own)
    system = types.SimpleNamespace(sched_getaffinity=lambda _: {0, 1, 2}, nice=lambda _: 0)
    monkeypatch.setattr(cores, "time", clock)
    monkeypatch.setattr(cores, "os", system)
    monkeypatch.setattr(cores.psutil, "cpu_times", times)
    return run


@pytest.mark.parametrize(
    ("own", "used", "free"),
    [
        (3, [1, 1, 1, 0], 3),
        (0, [0, 0, 0, 1], 3),
        (2.8, [1, 1, 1, 0], 3),
        (2.25, [1, 1, 1, 0], 2),
        (0, [1, 1, 1, 1], 1),
        (3, [0, 0, 0, 0], 3),
    ],
)
def test_only_others_work_on_our_cores_counts(machine, own, used, free):
    watch = cores.FreeCores()
    machine(own, used)
    assert [watch.measure(), watch.measure()] == [free, None]
    machine(1, [1, 0, 0, 0])
    assert watch.measure() == 3


def test_hidden_counters_give_no_answer(machine, monkeypatch):
    watch = cores.FreeCores()
    monkeypatch.setattr(cores.psutil, "cpu_times", lambda percpu: [])
    machine(0, [0] * 4)
    assert [watch.measure(), watch.measure()] == [None, None]


def test_the_real_counters_can_be_read():
    assert cores._read().cores >= 1
