import dataclasses
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sdk import Metrics, Usage
from sdk._core.reply_builder import ReplyBuilder
from sdk._core.stats import Histogram
from sdk._core.throughput import Throughput
from sdk._types.request import Finished, Output, Started


def metrics(started, times, ended, usage):
    builder = ReplyBuilder()
    builder.started = Started(1, started)
    for at in times:
        builder.add_tokens(Output([], at))
    return builder.reply(Finished("stop", usage, ended)).metrics


def test_what_each_metric_means():
    assert metrics(1.0, [3.0, 3.5, 4.0], 4.25, Usage(120, 3, 20)) == Metrics(
        time_to_first_token=3.0,
        total_time=4.25,
        queue_time=1.0,
        prompt_tokens_per_second=50.0,
        generation_tokens_per_second=2.0,
    )


counts = st.none() | st.integers(0, 2**63 - 1)


@given(st.floats(), st.lists(st.floats()), st.floats(), st.builds(Usage, counts, counts, counts))
def test_any_clock_gives_finite_numbers_or_none(started, times, ended, usage):
    found = metrics(started, times, ended, usage)
    for value in dataclasses.astuple(found):
        assert value is None or 0 < value < math.inf
    assert found.total_time == (ended if 0 < ended < math.inf else None)


def test_percentiles_are_within_one_percent():
    generator, histogram = random.Random(0), Histogram()
    samples = sorted(generator.lognormvariate(0, 3) for _ in range(20_000))
    for sample in samples:
        histogram.add(sample)
    expected = samples[9_999], samples[17_999], samples[19_799]
    assert dataclasses.astuple(histogram.percentiles()) == pytest.approx(expected, rel=0.01)


def test_a_histogram_has_a_bounded_size_whatever_the_durations():
    histogram = Histogram()
    for step in range(-60_000, 60_000):  # From 1e-260 to 1e260 seconds, two to a bucket.
        histogram.add(1.01**step)
    assert len(histogram._counts) == 1512


def test_the_tokens_of_an_engines_first_step_are_not_timed():
    steps = [step + token * 1e-5 for step in (1.0, 1.04, 1.08) for token in range(4)]
    rate = metrics(0.5, steps, 1.1, Usage(9, 12, 0)).generation_tokens_per_second
    assert rate == pytest.approx(100, rel=0.01)
    assert metrics(0.5, steps[:4], 1.1, Usage(9, 4, 0)).generation_tokens_per_second is None


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(1, 9)), min_size=1))
def test_throughput_counts_each_busy_second_once(calls):
    throughput = Throughput()
    for start, length in calls:
        throughput.add(start, start + length, 10)
    busy = {second for start, length in calls for second in range(start, start + length)}
    assert throughput.tokens_per_second == 10 * len(calls) / len(busy)


def test_throughput_has_bounded_memory_and_leaves_out_a_call_that_it_cannot_place():
    throughput = Throughput()
    for start in range(0, 20_000, 2):
        throughput.add(start, start + 1, 100)
    throughput.add(0, 1, 10**6)
    assert (throughput.tokens_per_second, len(throughput._spans)) == (100, 4096)
