"""Latency targets, and whether a request met them. No I/O."""

import math
from dataclasses import dataclass
from fractions import Fraction

from sdk._bench.timing import Timing


@dataclass(frozen=True, kw_only=True)
class Targets:
    """The most seconds that a good request takes. One that failed is never good."""

    time_to_first_token: float | None = None
    time_per_output_token: float | None = None
    latency: float | None = None
    attainment: float = 0.99
    """The share of a level's requests that must be good."""

    def allowed_misses(self, requests: int) -> int:
        return math.floor(requests * self._missing_share)

    @property
    def fewest_requests(self) -> int:
        """With fewer, a level cannot show the `attainment`."""
        return math.ceil(1 / self._missing_share)

    @property
    def _missing_share(self) -> Fraction:
        return 1 - Fraction(f"{self.attainment:.6f}")  # In floats, 1 - 0.9 is under a tenth.

    def each_alone(self) -> dict[str, "Targets"]:
        """By their names in `--goodput`."""
        return {
            "ttft": Targets(time_to_first_token=self.time_to_first_token),
            "tpot": Targets(time_per_output_token=self.time_per_output_token),
            "e2el": Targets(latency=self.latency),
        }

    def are_met(self, timing: Timing, excused: float = 0.0) -> bool | None:
        """`None` if a time that decides it was not measured. `excused` seconds are not counted."""
        if timing.error is not None:
            return False
        latency, first = timing.latency - excused, timing.time_to_first_token
        tokens = timing.usage.completion_tokens
        slowest_pace = math.inf if tokens is None else latency / (tokens - 1) if tokens > 1 else 0
        found = {
            _is_within(self.time_to_first_token, first and first - excused, latency),
            _is_within(self.time_per_output_token, timing.time_per_output_token, slowest_pace),
            _is_within(self.latency, latency, latency),
        }
        return False if False in found else None if None in found else True


def _is_within(target: float | None, measured: float | None, at_most: float) -> bool | None:
    if target is None:
        return True
    if measured is None:
        return True if at_most <= target else None
    return measured <= target
