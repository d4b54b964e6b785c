"""vLLM's Prometheus page, as figures. No I/O."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field

from sdk._types import measure

_SAMPLE = re.compile(r'vllm:(\w+)(?:\{(?:[^"}]|"(?:[^"\\]|\\.)*")*\})?[ \t]+(\S+)')


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmThroughput:
    """A vLLM server's rates between two readings, from `VllmMetrics.since`.

    One is `None` if its counter is missing or was reset, or if the readings are too close in time.

    Attributes:
        prompt_tokens_per_second: Tokens prefilled, without those from the prefix cache.
        generation_tokens_per_second: Tokens generated.
        requests_per_second: Requests finished.
    """

    prompt_tokens_per_second: float | None
    generation_tokens_per_second: float | None
    requests_per_second: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmMetrics:
    """Totals over a vLLM server's engines since it started. One that it does not give is `None`.

    Attributes:
        requests_running: The requests in the running batch now.
        requests_waiting: The requests in the scheduler's queue now.
        requests_finished: The requests that have ended.
        preemptions: How often the scheduler has preempted a request.
        prompt_tokens: The tokens of all prompts.
        generation_tokens: The tokens generated.
        prefix_cache_queries: The tokens looked up in the prefix cache.
        prefix_cache_hits: The tokens found there.
        kv_cache_usage: The share of the KV cache in use now, from 0 to 1: the mean of the engines.
        mean_queue_time: Seconds that a request waited to be scheduled.
        mean_time_to_first_token: Seconds until a request's first token.
        read_at: Seconds on this process's monotonic clock, midway between asking and the answer.
    """

    requests_running: int | None
    requests_waiting: int | None
    requests_finished: int | None
    preemptions: int | None
    prompt_tokens: int | None
    generation_tokens: int | None
    prefix_cache_queries: int | None
    prefix_cache_hits: int | None
    kv_cache_usage: float | None
    mean_queue_time: float | None
    mean_time_to_first_token: float | None
    read_at: float
    _seconds_to_read: float = field(default=0.0, repr=False)
    _cached_prompt_tokens: int | None = field(default=None, repr=False)
    _counting_since: float | None = field(default=None, repr=False)

    def since(self, earlier: "VllmMetrics") -> VllmThroughput:
        """The server's throughput from an earlier reading to this one."""
        seconds = self.read_at - earlier.read_at
        # The server read its counters at some moment between each request and its answer.
        is_timed = seconds > self._seconds_to_read + earlier._seconds_to_read
        gains = [
            None if after is None or before is None else after - before
            for after, before in zip(self._counters(), earlier._counters(), strict=True)
        ]
        # After a restart, a counter may well have passed its old value.
        has_restarted = self._counting_since != earlier._counting_since or any(
            gain < 0 for gain in gains if gain
        )

        def rate(gain: int | None) -> float | None:
            return gain / seconds if is_timed and not has_restarted and gain is not None else None

        prompt, cached, generation, requests = gains
        computed = None if prompt is None or cached is None or cached > prompt else prompt - cached
        return VllmThroughput(
            prompt_tokens_per_second=rate(computed),
            generation_tokens_per_second=rate(generation),
            requests_per_second=rate(requests),
        )

    def _counters(self) -> list[int | None]:
        cached = self._cached_prompt_tokens
        return [
            self.prompt_tokens,
            self.prefix_cache_hits if cached is None else cached,
            self.generation_tokens,
            self.requests_finished,
        ]


def read_metrics(page: str, asked_at: float) -> VllmMetrics:
    seconds = measure.now() - asked_at
    samples: defaultdict[str, list[float]] = defaultdict(list)
    for line in page.split("\n"):
        if match := _SAMPLE.match(line):
            try:
                samples[match[1]].append(float(match[2]))
            except ValueError:
                samples[match[1]].append(math.nan)

    def count(name: str) -> int | None:
        return measure.read_count(lambda: sum(samples[name]) if samples[name] else None)

    def mean(name: str, number: int | None) -> float | None:
        value = sum(samples[name]) / number if number and samples[name] else math.nan
        return value if 0 <= value < math.inf else None

    def mean_seconds(name: str) -> float | None:
        return mean(f"{name}_seconds_sum", count(f"{name}_seconds_count"))

    return VllmMetrics(
        requests_running=count("num_requests_running"),
        requests_waiting=count("num_requests_waiting"),
        requests_finished=count("request_success_total"),
        preemptions=count("num_preemptions_total"),
        prompt_tokens=count("prompt_tokens_total"),
        generation_tokens=count("generation_tokens_total"),
        prefix_cache_queries=count("prefix_cache_queries_total"),
        prefix_cache_hits=count("prefix_cache_hits_total"),
        kv_cache_usage=mean("kv_cache_usage_perc", len(samples["kv_cache_usage_perc"])),
        mean_queue_time=mean_seconds("request_queue_time"),
        mean_time_to_first_token=mean_seconds("time_to_first_token"),
        read_at=asked_at + seconds / 2,
        _seconds_to_read=seconds,
        _cached_prompt_tokens=count("prompt_tokens_cached_total"),
        _counting_since=max(
            filter(math.isfinite, samples["generation_tokens_created"]), default=None
        ),
    )
