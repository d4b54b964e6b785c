# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from contextlib import contextmanager
from contextvars import ContextVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import ParallelConfig
logger: _VllmLogger
_skip_dp_coordination: ContextVar[bool]
@contextmanager
def skip_dp_coordination() -> Any: ...
def should_skip_dp_coordination() -> bool: ...
def _get_device_and_group(parallel_config: ParallelConfig) -> tuple[Any, Any]: ...
def _run_ar(
    should_ubatch: bool,
    orig_num_tokens_per_ubatch: int,
    padded_num_tokens_per_ubatch: int,
    cudagraph_mode: int,
    parallel_config: ParallelConfig,
) -> torch.Tensor: ...
def _post_process_ubatch(tensor: torch.Tensor, num_ubatches: int) -> bool: ...
def _post_process_dp_padding(tensor: torch.Tensor, should_dp_pad: bool) -> torch.Tensor: ...
def _post_process_cudagraph_mode(tensor: torch.Tensor) -> int: ...
def _synchronize_dp_ranks(
    num_tokens_unpadded: int,
    num_tokens_padded: int,
    should_attempt_ubatching: bool,
    cudagraph_mode: int,
    parallel_config: ParallelConfig,
) -> tuple[bool, torch.Tensor | None, int]: ...
def coordinate_batch_across_dp(
    num_tokens_unpadded: int,
    allow_microbatching: bool,
    parallel_config: ParallelConfig,
    num_tokens_padded: int | None = None,
    uniform_decode: bool | None = None,
    cudagraph_mode: int = 0,
) -> tuple[bool, torch.Tensor | None, int]: ...
