# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias
import numpy as np
from vllm.config import ParallelConfig
@dataclass(slots=True)
class UBatchSlice:
    request_slice: slice
    token_slice: slice
    def is_empty(self) -> bool: ...
    @property
    def num_tokens(self) -> int: ...
UBatchSlices: TypeAlias = list[UBatchSlice]
class SMControlContextManager:
    def __init__(
        self,
        comm_sms: int,
        set_comm_sms: Callable[[int], None],
        set_compute_sms: Callable[[int], None],
    ) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None: ...
    total_sms: int
    compute_sms: int
    comm_sms: int
    set_comm_sms: Callable[[int], None]
    set_compute_sms: Callable[[int], None]
def create_sm_control_context(parallel_config: ParallelConfig) -> SMControlContextManager: ...
def is_last_ubatch_empty(
    orig_num_tokens: int,
    padded_num_tokens: int,
    num_ubatches: int,
) -> bool: ...
def get_num_ubatches(parallel_config: ParallelConfig) -> int: ...
def check_ubatch_thresholds(
    config: ParallelConfig,
    num_tokens: int,
    uniform_decode: bool,
) -> bool: ...
def _pad_out_ubatch_slices(
    ubatch_slices: UBatchSlices,
    num_total_tokens: int,
    num_reqs_padded: int,
) -> UBatchSlices: ...
def maybe_create_ubatch_slices(
    should_ubatch: bool,
    num_scheduled_tokens: np.ndarray,
    num_tokens_padded: int,
    num_reqs_padded: int,
    num_ubatches: int,
    split_point: list[int] | int | None = None,
) -> tuple[UBatchSlices | None, UBatchSlices | None]: ...
