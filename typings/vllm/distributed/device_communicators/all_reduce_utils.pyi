# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import BufferedWriter, _BufferedWriterStream
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
KiB: int
MiB: int
CUSTOM_ALL_REDUCE_MAX_SIZES: dict[str, dict[int, int]]
SYMM_MEM_ALL_REDUCE_MAX_SIZES: dict[str, dict[int, int]]
FI_MNNVL_ALLREDUCE_MAX_SIZE_MB: dict[tuple[int, int, int], float]
NCCL_SYMM_MEM_ALL_REDUCE_CONFIG: dict[str, Any]
def should_nccl_symm_mem_allreduce(world_size: int, input_tensor: torch.Tensor) -> bool: ...
def should_nccl_symm_mem_ag_rs() -> bool: ...
def producer(
    batch_src: Sequence[int],
    producer_queue: Any,
    consumer_queue: Any,
    result_queue: Any,
    cuda_visible_devices: str | None = None,
) -> None: ...
def consumer(
    batch_tgt: Sequence[int],
    producer_queue: Any,
    consumer_queue: Any,
    result_queue: Any,
    cuda_visible_devices: str | None = None,
) -> None: ...
def can_actually_p2p(batch_src: Sequence[int], batch_tgt: Sequence[int]) -> Sequence[bool]: ...
_gpu_p2p_access_cache: dict[str, bool] | None
def gpu_p2p_access_check(src: int, tgt: int) -> bool: ...
result: Sequence[bool]
batch_src: Any
batch_tgt: Any
output_file: Any
f: BufferedWriter[_BufferedWriterStream]
__all__ = ['gpu_p2p_access_check']
