# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import numpy as np
from vllm.benchmarks.forward.shapes import BenchCase
from vllm.sampling_params import SamplingParams
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.kv_cache_interface import KVCacheGroup, KVCacheSpec
@dataclass(slots=True)
class BenchBatch:
    scheduler_output: SchedulerOutput
    query_token_ids: dict[str, np.ndarray]
    group_block_ranges: list[list[tuple[int, int]]]
    num_blocks: int
    expected: dict[str, tuple[int, int, bool]]
    @property
    def num_tokens(self) -> int: ...
    @property
    def req_ids(self) -> list[str]: ...
    def finish(self) -> SchedulerOutput: ...
def kv_block_size(spec: KVCacheSpec, dcp_size: int) -> int: ...
def _num_blocks(
    group: KVCacheGroup,
    computed: int,
    kv_len: int,
    dcp_size: int,
) -> tuple[int, int]: ...
def build_batch(
    case: BenchCase,
    kv_cache_groups: Any,
    num_kv_blocks: int,
    vocab_size: int,
    rng: np.random.Generator,
    dcp_size: int = 1,
    lookahead: int = 0,
    sampling_params: SamplingParams | None = None,
) -> BenchBatch: ...
