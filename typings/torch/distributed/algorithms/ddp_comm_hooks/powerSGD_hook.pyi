# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.futures
from logging import Logger
from numpy.random.mtrand import RandomState
from torch._tensor import Tensor
from typing import Any
import torch
import torch.distributed as dist
logger: Logger
def _orthogonalize(matrices: Any, epsilon: Any = 0) -> None: ...
def _orthogonalize_gram_schmidt(matrices: Any, epsilon: Any = 0) -> None: ...
def _should_compress(
    num_rows: Any,
    num_cols: Any,
    matrix_approximation_rank: Any,
    min_compression_rate: Any,
) -> tuple[Any, Any, Any]: ...
def _report_compression_stats(bucket: Any, state: Any) -> None: ...
class PowerSGDState:
    def __init__(
        self,
        process_group: Any,
        matrix_approximation_rank: Any = 1,
        start_powerSGD_iter: Any = 1000,
        min_compression_rate: Any = 2,
        use_error_feedback: Any = True,
        warm_start: Any = True,
        orthogonalization_epsilon: Any = 0,
        random_seed: Any = 0,
        compression_stats_logging_frequency: Any = 10000,
        batch_tensors_with_same_shape: bool = False,
    ) -> None: ...
    def __getstate__(self) -> dict[Any, Any]: ...
    def __setstate__(self, state: Any) -> None: ...
    def maybe_increase_iter(self, bucket: Any) -> None: ...
    def compression_stats(self) -> tuple[Any, int, int]: ...
    process_group: Any
    matrix_approximation_rank: Any
    start_powerSGD_iter: Any
    min_compression_rate: Any
    use_error_feedback: Any
    warm_start: Any
    orthogonalization_epsilon: Any
    rng: RandomState
    error_dict: dict[int, Tensor]
    p_memory_dict: dict[int, Tensor]
    q_memory_dict: dict[int, Tensor]
    iter: int
    total_numel_before_compression: int
    total_numel_after_compression: int
    compression_stats_logging_frequency: int | Any
    next_stats_report: int
    batch_tensors_with_same_shape: bool
def powerSGD_hook(
    state: PowerSGDState,
    bucket: dist.GradBucket,
) -> torch.futures.Future[torch.Tensor]: ...
def batched_powerSGD_hook(
    state: PowerSGDState,
    bucket: dist.GradBucket,
) -> torch.futures.Future[torch.Tensor]: ...
__all__ = ['PowerSGDState', 'powerSGD_hook', 'batched_powerSGD_hook']
