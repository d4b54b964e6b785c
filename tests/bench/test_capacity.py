"""The search for the highest rate, on queueing models whose capacity is known."""

import dataclasses
from functools import partial

import pytest

from sdk._bench import capacity, report
from sdk._bench.open_loop import arrivals, level_of
from sdk._bench.targets import Targets
from tests.bench.timings import answered, failed, in_one_batch, with_slots

NO_TARGETS = Targets()


def search(serve, alone, targets=NO_TARGETS, seed=0):
    def run(rate, count):
        return level_of(list(serve(arrivals(rate, count, seed))), rate, 0, targets)

    try_rate = partial(capacity.run_long_enough, run, seconds=max(30, 20 * alone), fewest=100)
    return list(capacity.search(try_rate, 1 / alone))


def highest(*arguments, **keywords):
    return capacity.highest_met(search(*arguments, **keywords))[0].rate


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("slots", "seconds"), [(1, 1), (8, 0.5), (64, 5)])
def test_with_no_target_it_finds_the_capacity(slots, seconds, seed):
    serve = partial(with_slots, slots=slots, seconds=seconds)
    assert highest(serve, seconds, seed=seed) == pytest.approx(slots / seconds, rel=0.1)


@pytest.mark.parametrize("seed", range(5))
def test_a_batch_that_is_filling_is_not_taken_for_a_growing_queue(seed):
    # It settles at any rate under 10, but at 7 only once it is over three times as slow.
    assert 6.5 < highest(partial(in_one_batch, alone=1, each=0.1), 1.1, seed=seed) < 10


def test_a_target_lowers_the_rate_and_the_next_one_up_misses_it():
    targets = Targets(time_to_first_token=0.1)
    best, above = capacity.highest_met(
        search(partial(with_slots, slots=8, seconds=0.5), 0.5, targets)
    )
    assert 4 < best.rate < above.rate <= 1.05 * best.rate < 12
    assert best.time_to_first_token.p99 <= 0.1 < above.time_to_first_token.p99


def test_it_gives_up_on_a_model_that_meets_no_rate():
    levels = search(lambda times: map(failed, times), 1)
    assert [level.rate for level in levels] == [1, 0.5, 0.25, 0.125]
    assert report.conclusion(levels, NO_TARGETS) == (
        "No rate was met. At 0.125, under 99% of the requests were good (100 failed)."
    )


def test_a_rate_runs_again_if_its_answers_were_too_slow_for_the_run():
    counts = []

    def run(rate, count):
        counts.append(count)
        return level_of([answered(i / rate, latency=8) for i in range(count)], rate, 0, NO_TARGETS)

    assert capacity.run_long_enough(run, 4, 30, 100).verdict == "met"
    assert counts == [120, 640]


@pytest.mark.parametrize(
    ("verdicts", "said"),
    [
        ("met met", "met: 2 requests/s. No higher rate was tried"),
        ("met missed met", "met: 1 requests/s. At 2, under 99%"),
        ("too_short met queue_grew", "met: 2 requests/s. At 3, the queue kept growing"),
        ("met client_behind", "met: 1 requests/s. At 2, this client fell behind"),
        ("too_short", "No rate was met. At 1, the run was too short"),
        ("unmeasured", "No rate was met. At 1, the server's stream"),
    ],
)
def test_the_highest_rate_has_no_miss_below_it(verdicts, said):
    one = level_of([answered()], 1, 0, NO_TARGETS)
    levels = [
        dataclasses.replace(one, rate=rate, verdict=verdict)
        for rate, verdict in enumerate(verdicts.split(), 1)
    ]
    assert said in report.conclusion(levels[::-1], NO_TARGETS)
