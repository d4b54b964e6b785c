"""Goodput, percentiles and the verdict of one rate."""

import itertools
import statistics

import pytest

from sdk._bench import report
from sdk._bench.level import Ranks, percentiles
from sdk._bench.open_loop import arrivals, level_of
from sdk._bench.targets import Targets
from tests.bench.timings import answered, failed

TARGETS = Targets(time_to_first_token=0.5, time_per_output_token=0.05, latency=2)


def level(*groups, rate=2, targets=TARGETS):
    """Each group is a count, and a function of the time at which a request was due."""
    makers = [make for count, make in groups for _ in range(count)]
    return level_of([make(i / rate) for i, make in enumerate(makers)], rate, 0, targets)


def taking(**times):
    return lambda due: answered(due, **times)


def unsent(due):
    return failed(due, was_sent=False)


def queued(due):
    return answered(due, first=0.1 + due / 10, latency=0.2 + due / 10)


def test_percentiles_are_by_nearest_rank():
    assert (percentiles(range(200, 0, -1)), percentiles([])) == (Ranks(100, 180, 198), None)


@pytest.mark.parametrize(
    ("times", "is_good"),
    [
        ({"first": 0.5, "pace": 0.05, "latency": 2}, True),
        ({"first": 0.51}, False),
        ({"pace": 0.051}, False),
        ({"latency": 2.01}, False),
        ({"pace": None, "tokens": 1}, True),
        ({"pace": None, "tokens": 11, "latency": 0.5}, True),  # No pace could have missed.
        ({"pace": None, "tokens": 11, "latency": 0.6}, None),
        ({"pace": None, "tokens": None}, None),
        ({"pace": None, "tokens": None, "first": 0.6}, False),
        ({"first": None, "latency": 0.4}, True),
        ({"first": None, "latency": 0.6}, None),
    ],
)
def test_a_good_request_meets_every_target(times, is_good):
    assert TARGETS.are_met(answered(**times)) is is_good


def test_failures_count_against_goodput_and_rank_last():
    found = level((80, answered), (15, taking(first=0.6, latency=0.7)), (5, failed))
    assert (found.requests, found.failed, found.duration) == (100, 5, 50)
    assert (found.attainment, found.goodput, found.requests_per_second) == (0.8, 1.6, 1.9)
    assert found.tokens_per_second == 95 * 11 / 50
    assert found.time_to_first_token == Ranks(0.1, 0.6, None)
    assert "100 / 600 / failed" in report.table([found], has_goodput=True)


def test_rates_are_over_the_time_until_the_last_answer():
    found = level((99, answered), (1, taking(latency=30.5)))
    assert (found.duration, found.requests_per_second, found.goodput) == (80, 100 / 80, 99 / 80)


def test_goodput_is_zero_if_none_is_good_and_unknown_if_none_was_measured():
    assert level((100, failed)).goodput == 0
    unknown = level((100, taking(pace=None, tokens=None)))
    assert (unknown.goodput, unknown.attainment, unknown.verdict) == (None, None, "unmeasured")


VERDICTS = {
    "one miss in 100": ("met", [(99, answered), (1, taking(first=0.6))]),
    "two misses": ("missed", [(98, answered), (2, taking(first=0.6))]),
    "a miss and a failure": ("missed", [(98, answered), (1, taking(first=0.6)), (1, failed)]),
    "all fail": ("missed", [(100, failed)]),
    "too few to show 99%": ("too_short", [(99, answered)]),
    "late because sent late": ("client_behind", [(95, answered), (5, taking(first=0.7, lag=0.6))]),
    "late anyway": ("missed", [(95, answered), (5, taking(first=1.2, lag=0.6))]),
    "a starved client": ("client_behind", [(100, taking(first=1.2, lag=0.6))]),
    "no room in the client": ("client_behind", [(90, answered), (10, unsent)]),
    "no room, as the model is slow": ("missed", [(90, queued), (10, unsent)]),
}


@pytest.mark.parametrize("case", VERDICTS)
def test_the_verdict(case):
    expected, groups = VERDICTS[case]
    assert level(*groups).verdict == expected


def test_a_growing_queue_is_not_met_even_with_no_target():
    found = level((100, queued), targets=Targets())
    assert (found.verdict, found.attainment) == ("queue_grew", 1)
    assert found.queue_growth == pytest.approx(0.1)


def test_a_run_of_under_ten_latencies_is_too_short():
    found = [level((100, taking(latency=each)), targets=Targets()).verdict for each in (4.9, 5.1)]
    assert found == ["met", "too_short"]


@pytest.mark.parametrize(("share", "fewest"), [(0.9, 10), (0.99, 100), (0.999, 1000)])
def test_an_attainment_allows_exactly_its_share_of_misses(share, fewest):
    targets = Targets(attainment=share)
    assert targets.fewest_requests == fewest
    assert [targets.allowed_misses(count) for count in (fewest - 1, fewest)] == [0, 1]


def test_a_share_is_never_rounded_up_to_the_attainment():
    assert "66.66%" in report.table([level((2, answered), (1, failed))], has_goodput=True)


def test_few_requests_and_a_late_client_are_pointed_out():
    assert list(report.cautions([level((100, answered))])) == []
    late = level((100, taking(first=0.3, lag=0.2)), rate=4)
    few, behind = report.cautions([level((99, answered)), late])
    assert (late.verdict, late.client_behind) == ("met", True)
    assert few.startswith("At 2, fewer than 100 requests")
    assert behind.startswith("At 4, this client sent a tenth of the requests 200 ms or more late")


def test_arrivals_are_poisson_at_the_rate_and_repeat_with_the_seed():
    times = arrivals(50, 5000, seed=1)
    gaps = [after - before for before, after in itertools.pairwise([0, *times, 100])]
    assert (len(times), min(gaps) > 0) == (5000, True)
    assert statistics.stdev(gaps) == pytest.approx(1 / 50, rel=0.05)
    assert times == arrivals(50, 5000, seed=1) != arrivals(50, 5000, seed=2)
