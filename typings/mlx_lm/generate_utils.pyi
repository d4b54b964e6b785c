# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import time
from dataclasses import dataclass, field
def _peak_memory_gb() -> float: ...
@dataclass(kw_only=True, repr=True)
class BatchCounters:
    prompt_tokens: int = 0
    prompt_time: float = 0.0
    generation_tokens: int = 0
    generation_steps: int = 0
    decode_time: float = 0.0
    @property
    def prompt_tps(self) -> float: ...
    @property
    def decode_tps(self) -> float: ...
@dataclass(kw_only=True, repr=True)
class BatchCountersSnapshot(BatchCounters):
    measured_at: float = field(default_factory=time.perf_counter)
    peak_memory: float = field(default_factory=_peak_memory_gb)
    @staticmethod
    def between(start: BatchCountersSnapshot, end: BatchCountersSnapshot) -> BatchStats: ...
@dataclass(kw_only=True, repr=True)
class BatchStats(BatchCounters):
    wall_time: float = 0.0
    peak_memory: float = 0.0
    @property
    def generation_time(self) -> float: ...
    @property
    def generation_tps(self) -> float: ...
    @property
    def overhead_time(self) -> float: ...
    def __iadd__(self, other: BatchStats) -> BatchStats: ...
__all__ = ['BatchCounters', 'BatchCountersSnapshot', 'BatchStats']
