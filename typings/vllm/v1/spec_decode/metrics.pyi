# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.v1.metrics.utils import PromMetric
from dataclasses import dataclass, field
import prometheus_client  # type: ignore[import-not-found, import-untyped]
from vllm.config import SpeculativeConfig
logger: _VllmLogger
@dataclass(slots=True)
class SpecDecodingStats:
    num_spec_tokens: int
    num_drafts: int = 0
    num_draft_tokens: int = 0
    num_verified_tokens: int = 0
    num_accepted_tokens: int = 0
    num_accepted_tokens_per_pos: list[int] = field(default_factory=list)
    num_draft_tokens_per_pos: list[int] = field(default_factory=list)
    num_verified_tokens_per_pos: list[int] = field(default_factory=list)
    @classmethod
    def new(cls, num_spec_tokens: int) -> SpecDecodingStats: ...
    def observe_draft_stats_per_req(
        self,
        num_draft_tokens: int,
        num_accepted_tokens: int,
        num_verified_tokens: int,
    ) -> None: ...
class SpecDecodingLogging:
    def __init__(self, is_diffusion: bool = False) -> None: ...
    def reset(self) -> None: ...
    def observe(self, spec_decoding_stats: SpecDecodingStats) -> None: ...
    def log(self, log_fn: Any = ...) -> None: ...
    def _log_diffusion(
        self,
        log_fn: Any,
        num_denoising_steps: int,
        num_canvas_tokens: int,
        num_committed_tokens: int,
        committed_throughput: float,
    ) -> None: ...
    is_diffusion: bool
    num_drafts: list[int]
    num_draft_tokens: list[int]
    num_verified_tokens: list[int]
    num_accepted_tokens: list[int]
    accepted_tokens_per_pos_lists: list[list[int]]
    last_log_time: float
class SpecDecodingProm:
    _counter_cls = prometheus_client.Counter
    def __init__(
        self,
        speculative_config: SpeculativeConfig | None,
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
        is_diffusion: bool = False,
        registry: prometheus_client.CollectorRegistry | None = None,
    ) -> None: ...
    def observe(self, spec_decoding_stats: SpecDecodingStats, engine_idx: int = 0) -> None: ...
    is_diffusion: bool
    spec_decoding_enabled: bool
    counter_spec_decode_num_drafts: dict[int, PromMetric]
    counter_spec_decode_num_draft_tokens: dict[int, PromMetric]
    counter_spec_decode_num_accepted_tokens: dict[int, PromMetric]
    counter_spec_decode_num_verified_tokens: None | dict[int, PromMetric]
    counter_spec_decode_num_accepted_tokens_per_pos: dict[int, list[prometheus_client.Counter]]
    counter_spec_decode_num_verified_tokens_per_pos: dict[int, list[prometheus_client.Counter]]
def create_metric_per_engine_and_pos(
    metric: prometheus_client.Counter,
    per_engine_labelvalues: dict[int, list[object]],
    num_positions: int,
) -> dict[int, list[prometheus_client.Counter]]: ...
