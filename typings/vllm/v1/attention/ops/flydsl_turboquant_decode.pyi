# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
_FLYDSL_AVAILABLE: bool | None
_TQ_MOD: Any
_FLYC: Any
_FX: Any
def is_flydsl_available() -> bool: ...
def is_flydsl_gqa6_available() -> bool: ...
_KERN_CACHE: dict[tuple[Any, ...], Any]
_LOG_INVOKED_ONCE: bool
_LOG_SINKS_WARNED: bool
_LOG_NORM_WARNED: bool
def _detect_max_capture_B() -> int: ...
class _SegmBufPool:
    __slots__ = ('_bufs', '_max_B')
    def __init__(self) -> None: ...
    def get(
        self,
        B: int,
        Hk: int,
        Hq: int,
        num_partitions: int,
        QG: int,
        D: int,
        device: torch.device,
        q_dtype: torch.dtype,
    ) -> dict[str, torch.Tensor]: ...
    def stats(self) -> dict[str, int]: ...
    _bufs: dict[tuple[Any, ...], dict[str, Tensor]]
    _max_B: int | None
_SEGM_POOL: _SegmBufPool
_GET_KERNEL_STATS: dict[str, float]
def _get_kernel(
    num_kv_heads: int,
    num_partitions: int,
    max_blocks_per_seq: int,
    scale: float,
    query_group_size: int,
    kv_block_size: int,
    num_seqs_hint: int = 1,
    tile_groups_per_partition: int = 1,
): ...
@triton.jit
def _reduce_partitions(
    output_ptr: Any,
    segm_out_ptr: Any,
    segm_max_ptr: Any,
    segm_sum_ptr: Any,
    out_stride_n: tl.int64,  # type: ignore[valid-type]
    out_stride_h: tl.int64,  # type: ignore[valid-type]
    NUM_KV_HEADS: tl.constexpr,
    QG: tl.constexpr,
    NUM_PARTS: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
) -> None: ...
def flydsl_turboquant_decode_attention(
    query: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    Pi: torch.Tensor,
    centroids: torch.Tensor,
    scale: float,
    mse_bits: int,
    key_packed_size: int,
    value_quant_bits: int,
    value_packed_size: int,
    key_fp8: bool = False,
    norm_correction: bool = False,
    PiT: torch.Tensor | None = None,
    max_seq_len: int = 0,
    mid_o_buf: Any = None,
    output_buf: torch.Tensor | None = None,
    lse_buf: Any = None,
    buf_holder: Any = None,
    max_num_kv_splits: int = 32,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor: ...
