"""vLLM's Prometheus page, as figures. No I/O."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass

from sdk._types import measure

_SAMPLE = re.compile(r'vllm:(\w+)(?:\{(?:[^"}]|"(?:[^"\\]|\\.)*")*\})?[ \t]+(\S+)')


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmThroughput:
    """Rates between two readings. One is `None` if its counter is missing or has been reset."""

    prompt_tokens_per_second: float | None
    generation_tokens_per_second: float | None
    requests_per_second: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmMetrics:
    """Totals over a server's engines since it started. One that it does not give is `None`."""

    requests_running: int | None
    requests_waiting: int | None
    requests_finished: int | None
    preemptions: int | None
    prompt_tokens: int | None
    generation_tokens: int | None
    prefix_cache_queries: int | None
    """In tokens, as are the hits."""
    prefix_cache_hits: int | None
    kv_cache_usage: float | None
    """From 0 to 1, the mean of the engines."""
    mean_queue_time: float | None
    """Seconds, as is the next."""
    mean_time_to_first_token: float | None
    read_at: float
    """Seconds on this process's monotonic clock."""

    def since(self, earlier: "VllmMetrics") -> VllmThroughput:
        """The server's throughput from an earlier reading to this one."""
        seconds = measure.positive(self.read_at - earlier.read_at)

        def rate(after: int | None, before: int | None) -> float | None:
            if seconds is None or after is None or before is None or after < before:
                return None
            return (after - before) / seconds

        return VllmThroughput(
            prompt_tokens_per_second=rate(self.prompt_tokens, earlier.prompt_tokens),
            generation_tokens_per_second=rate(self.generation_tokens, earlier.generation_tokens),
            requests_per_second=rate(self.requests_finished, earlier.requests_finished),
        )


def read_metrics(page: str) -> VllmMetrics:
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
        read_at=measure.now(),
    )
