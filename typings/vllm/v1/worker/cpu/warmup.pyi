# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.core.sched.output import GrammarOutput, SchedulerOutput
from vllm.v1.kv_cache_interface import KVCacheGroup
from vllm.v1.worker.cpu.standalone_model_runner import StandaloneCPUModelRunner
def _reserved_block_count(
    num_tokens: int,
    group: KVCacheGroup,
    *,
    num_lookahead_tokens: int,
    max_model_len: int,
    max_encoder_len: int,
) -> int: ...
def _warmup_block_counter(
    model_runner: StandaloneCPUModelRunner,
) -> Callable[[int, KVCacheGroup], int]: ...
@torch.inference_mode()
def warmup_kernels(
    model_runner: StandaloneCPUModelRunner,
    worker_execute_model: Callable[[SchedulerOutput], Any],
    worker_sample_tokens: Callable[[GrammarOutput | None], Any],
) -> None: ...
