import dataclasses
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sdk import Metrics, Usage
from sdk._api.tally import Histogram
from sdk._api.transcript import Transcript
from sdk._types.request import Finished, Output, Started


def metrics(started, times, ended, usage):
    transcript = Transcript()
    transcript.started = Started(1, started)
    for at in times:
        transcript.add_tokens(Output([], at))
    return transcript.reply(Finished("stop", usage, ended)).metrics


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
    for value in dataclasses.astuple(metrics(started, times, ended, usage)):
        assert value is None or 0 < value < math.inf


def test_percentiles_are_within_one_percent_in_bounded_memory():
    generator, histogram = random.Random(0), Histogram()
    samples = sorted(generator.lognormvariate(0, 3) for _ in range(20_000))
    for sample in samples:
        histogram.add(sample)
    expected = samples[9_999], samples[17_999], samples[19_799]
    assert dataclasses.astuple(histogram.percentiles()) == pytest.approx(expected, rel=0.01)
    assert len(histogram._counts) <= 1512
