# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup, _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
_MAX_TOKENS: int
_EMPTY_PAIR: constexpr | int
@triton.jit
def _pack_bf16_pairs(values: Any) -> Any: ...
@triton.jit
def _unpack_bf16_pairs(values: Any) -> Any: ...
@triton.jit
def _wait_pairs(ptr: Any, offsets: Any, mask: Any) -> Any: ...
@triton.jit
def _publish_input_kernel(
    stage_ptr: Any,
    shared_ptr: Any,
    peer_ptrs: Any,
    peer_offset_u32: Any,
    stride_stage_t: Any,
    stride_shared_t: Any,
    C: tl.constexpr,
    CS: tl.constexpr,
    CS_P2: tl.constexpr,
    SPLITS: tl.constexpr,
    RANK: tl.constexpr,
    WORLD: tl.constexpr,
    HAS_SHARED: tl.constexpr,
    USE_PDL: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@triton.jit
def _reduce_insert_kernel(
    input_peer_ptrs: Any,
    input_peer_offset_u32: Any,
    cache_ptr: Any,
    slot_ptr: Any,
    stride_cache_block: Any,
    stride_cache_head: Any,
    stride_cache_token: Any,
    stride_cache_dim: Any,
    block_size: Any,
    C: tl.constexpr,
    CS: tl.constexpr,
    CS_P2: tl.constexpr,
    SPLITS: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    CACHE_OFFSET: tl.constexpr,
    RANK: tl.constexpr,
    WORLD: tl.constexpr,
    USE_PDL: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@triton.jit
def _sconv_publish_kernel(
    peer_ptrs: Any,
    peer_offset_u32: Any,
    residual_ptr: Any,
    weight_ptr: Any,
    cache_ptr: Any,
    position_ptr: Any,
    sequence_ptr: Any,
    slot_ptr: Any,
    block_table_ptr: Any,
    stride_residual_t: Any,
    stride_cache_block: Any,
    stride_cache_head: Any,
    stride_cache_token: Any,
    stride_cache_dim: Any,
    stride_block_table_r: Any,
    max_blocks: Any,
    block_size: Any,
    C: tl.constexpr,
    CS: tl.constexpr,
    CS_P2: tl.constexpr,
    SPLITS: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    CACHE_OFFSET: tl.constexpr,
    RANK: tl.constexpr,
    WORLD: tl.constexpr,
    WINDOW: tl.constexpr,
    USE_PDL: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@triton.jit
def _gather_norm_kernel(
    output_peer_ptrs: Any,
    output_peer_offset_u32: Any,
    norm_weight_ptr: Any,
    normed_ptr: Any,
    residual_out_ptr: Any,
    eps: Any,
    stride_output_t: Any,
    C: tl.constexpr,
    C_P2: tl.constexpr,
    RANK: tl.constexpr,
    HAS_NORM: tl.constexpr,
    USE_PDL: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@triton.jit
def _validate_lamport_init_kernel(
    input_peer_ptrs: Any,
    output_peer_ptrs: Any,
    bad_ptr: Any,
    num_pairs: Any,
    RANK: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class LamportRSConv:
    def _initialize_lamport_buffers(self) -> None: ...
    def _initialize_mnnvl_buffers(self) -> None: ...
    def __init__(self, hidden_size: int, window_size: int, max_tokens: int = ...) -> None: ...
    def usable(self, num_tokens: int) -> bool: ...
    def rs_sconv_ag_add_norm(
        self,
        input_tensor: torch.Tensor,
        residual: torch.Tensor,
        conv_weight: torch.Tensor,
        norm_weight: torch.Tensor | None,
        eps: float,
        cache: torch.Tensor,
        positions: torch.Tensor,
        block_table: torch.Tensor,
        seq_idx: torch.Tensor,
        slot_mapping: torch.Tensor,
        off_s: int,
        ws: int,
        block_size: int,
        shared_tensor: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    tp: GroupCoordinator
    group: ProcessGroup
    world_size: int
    rank: int
    device: _torch__C_device
    hidden_size: int
    window_size: int
    max_tokens: int
    shard_size: int
    num_buffers: int
    input_generation_bytes: int
    output_generation_bytes: int
    use_pdl: bool
    _mnnvl_input_handle: Any
    _mnnvl_output_handle: Any
    input_peer_ptrs: Any
    output_peer_ptrs: Any
    buf_in: Tensor
    buf_out: Tensor
    _input_handle: _SymmetricMemory
    _output_handle: _SymmetricMemory
    generation: int
_STATE: LamportRSConv | None
_STATE_FAILED: bool
def initialize_lamport_rs_conv(
    hidden_size: int,
    window_size: int,
    max_num_batched_tokens: int,
) -> None: ...
def get_lamport_rs_conv(hidden_size: int, window_size: int) -> LamportRSConv | None: ...
