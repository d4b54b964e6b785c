# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    LaunchSpec,
    VllmTritonJitKernel,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.triton_utils import tl, triton
from vllm.v1.attention.ops.cp_common import DirectCPWorkspace
logger: _VllmLogger
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
def _validate_dcp_empty_shard_args(
    seq_lens: torch.Tensor | None,
    query_start_loc: torch.Tensor | None,
) -> bool: ...
def mask_dcp_empty_shards_(
    lse: torch.Tensor,
    seq_lens: torch.Tensor | None,
    query_start_loc: torch.Tensor | None,
) -> None: ...
class CorrectAttnCPOutKernel(VllmTritonJitKernel[CorrectAttnCPOutKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        output_dtype: torch.dtype
        lse_dtype: torch.dtype
        outputs_stride_b: int
        outputs_stride_h: int
        outputs_stride_d: int
        lses_stride_n: int
        lses_stride_b: int
        lses_stride_h: int
        lse_idx: int
        head_dim: int
        n_rounded: int
        is_base_e: bool
    @staticmethod
    @triton.jit
    def kernel(
        outputs_ptr: Any,
        new_output_ptr: Any,
        lses_ptr: Any,
        vlse_ptr: Any,
        outputs_stride_B: Any,
        outputs_stride_H: Any,
        outputs_stride_D: Any,
        lses_stride_N: Any,
        lses_stride_B: Any,
        lses_stride_H: Any,
        lse_idx: Any,
        HEAD_DIM: tl.constexpr,
        N_ROUNDED: tl.constexpr,
        IS_BASE_E: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        output_dtype: torch.dtype,
        lse_dtype: torch.dtype,
        num_tokens: int,
        num_heads: int,
        head_dim: int,
        n_rounded: int,
        lse_idx: int,
        is_base_e: bool,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        vllm_config: Any,
        *,
        output_dtype: torch.dtype | None = None,
        num_heads: int | None = None,
        head_dim: int | None = None,
        is_base_e: bool | tuple[bool, ...] = (False, True),
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        outputs: torch.Tensor,
        new_output: torch.Tensor,
        lses: torch.Tensor,
        vlse: torch.Tensor,
        lse_idx: int,
        ctx: Any,
        *,
        is_base_e: bool,
    ) -> LaunchSpec: ...
class CPTritonContext:
    def __init__(self) -> None: ...
    def call_kernel(
        self,
        kernel: Any,
        grid: Any,
        *regular_args: Any,
        **const_args: Any,
    ) -> None: ...
    inner_kernel: Any | None
def correct_attn_out(
    out: torch.Tensor,
    lses: torch.Tensor,
    cp_rank: int,
    ctx: CPTritonContext,
    is_lse_base_on_e: bool = True,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _cp_lse_common(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    cp_group: GroupCoordinator,
    ctx: CPTritonContext | None = None,
    is_lse_base_on_e: Any = True,
    seq_lens: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
) -> Any: ...
def cp_lse_ag_out_rs(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    cp_group: GroupCoordinator,
    ctx: CPTritonContext | None = None,
    return_lse: bool = False,
    is_lse_base_on_e: Any = True,
    seq_lens: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
) -> Any: ...
def cp_lse_ag_out_ar(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    cp_group: GroupCoordinator,
    ctx: CPTritonContext | None = None,
    return_lse: bool = False,
    is_lse_base_on_e: Any = True,
    seq_lens: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
) -> Any: ...
def _lse_weighted_combine(
    outputs: torch.Tensor,
    lses: torch.Tensor,
    return_lse: bool = False,
    is_lse_base_on_e: bool = True,
) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
def _dcp_a2a_lse_pack_dim(output_dtype: torch.dtype) -> int: ...
def _dcp_a2a_send_recv_buffers(
    shape: tuple[int, ...],
    device: torch.device,
    dtype: torch.dtype,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit(do_not_specialize=['num_seqs', 'lse_stride_B', 'lse_stride_H'])
def _dcp_a2a_pack_send_kernel(
    out_ptr: Any,
    lse_ptr: Any,
    send_ptr: Any,
    seq_lens_ptr: Any,
    query_start_loc_ptr: Any,
    num_seqs: Any,
    out_stride_B: Any,
    out_stride_H: Any,
    out_stride_D: Any,
    lse_stride_B: Any,
    lse_stride_H: Any,
    send_stride_N: Any,
    send_stride_B: Any,
    send_stride_H: Any,
    send_stride_D: Any,
    N: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    H_PER_RANK: tl.constexpr,
    LSE_PACK_DIM: tl.constexpr,
    HAS_MASK: tl.constexpr,
    NUM_SEQS_POW2: tl.constexpr,
) -> None: ...
@triton.jit
def _dcp_a2a_unpack_combine_kernel(
    recv_ptr: Any,
    out_ptr: Any,
    out_lse_ptr: Any,
    recv_stride_N: Any,
    recv_stride_B: Any,
    recv_stride_H: Any,
    recv_stride_D: Any,
    out_stride_B: Any,
    out_stride_H: Any,
    out_stride_D: Any,
    out_lse_stride_B: Any,
    out_lse_stride_H: Any,
    N: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    IS_BASE_E: tl.constexpr,
    RETURN_LSE: tl.constexpr,
    LSE_PACK_DIM: tl.constexpr,
) -> None: ...
def _next_num_seqs_specialization(num_seqs: int) -> int: ...
def _dcp_a2a_pack_send_warmup_inputs(
    *,
    output_dtype: torch.dtype,
    num_heads: int,
    head_dim: int,
    world_size: int,
    max_num_seqs: int,
) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_dcp_a2a_pack_send_kernel, warmup_inputs=_dcp_a2a_pack_send_warmup_inputs)
def _dcp_a2a_pack_send(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    send_buffer: torch.Tensor,
    seq_lens: torch.Tensor | None,
    query_start_loc: torch.Tensor | None,
    *,
    has_mask: bool,
    world_size: int,
    h_per_rank: int,
    head_dim: int,
    lse_pack_dim: int,
) -> DispatchSpec: ...
def _dcp_a2a_unpack_combine_warmup_inputs(
    *,
    dtype: torch.dtype,
    num_heads: int,
    head_dim: int,
    world_size: int,
    is_base_e: bool,
    return_lse: bool,
) -> dict[str, Any]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_dcp_a2a_unpack_combine_kernel, warmup_inputs=_dcp_a2a_unpack_combine_warmup_inputs)
def _dcp_a2a_unpack_combine(
    recv_buffer: torch.Tensor,
    out: torch.Tensor,
    out_lse: torch.Tensor,
    *,
    head_dim: int,
    lse_pack_dim: int,
    return_lse: bool,
    is_lse_base_on_e: bool,
) -> DispatchSpec: ...
def dcp_a2a_lse_reduce(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    cp_group: GroupCoordinator,
    ctx: CPTritonContext | None = None,
    return_lse: bool = False,
    is_lse_base_on_e: bool = True,
    seq_lens: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
_V_UP_PROJ_FIRST_MIN_TOKENS: int
def dcp_a2a_v_up_proj_lse_reduce(
    cp_attn_out: torch.Tensor,
    cp_attn_lse: torch.Tensor,
    w_uv: torch.Tensor,
    out: torch.Tensor,
    cp_group: GroupCoordinator,
    is_lse_base_on_e: bool = True,
    seq_lens: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
) -> None: ...
def get_dcp_workspace_max_num_tokens(vllm_config: VllmConfig) -> int: ...
def reserve_query_head_storage(query: torch.Tensor, padded_num_heads: int) -> torch.Tensor: ...
_A2A_SUPPORTED_DTYPES: tuple[dtype, dtype]
def _use_cutedsl_direct_a2a(
    world_size: int,
    heads_per_rank: int,
    head_dim: int,
    dtype: torch.dtype,
) -> bool: ...
class DirectDCPA2AWorkspace(DirectCPWorkspace):
    def __init__(
        self,
        group: ProcessGroup,
        device: torch.device,
        max_num_tokens: int,
        heads_per_rank: int,
        head_dim: int,
        dtype: torch.dtype = ...,
        num_ubatches: int = 1,
    ) -> None: ...
    def lse_reduce(
        self,
        partial_output: torch.Tensor,
        partial_lse: torch.Tensor,
        is_lse_base_on_e: bool,
        seq_lens: torch.Tensor | None = None,
        query_start_loc: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    max_num_tokens: int
    heads_per_rank: int
    head_dim: int
    received_output: Tensor
    peer_output_ptrs: Tensor
    received_lse: Tensor
    peer_lse_ptrs: Tensor
    received_signal: Tensor
    peer_signal_ptrs: Tensor
    cutedsl_counters: Tensor | None
@functools.cache
def get_direct_dcp_a2a_workspace(
    group: GroupCoordinator,
    device: torch.device,
    max_num_tokens: int,
    heads_per_rank: int,
    head_dim: int,
    dtype: torch.dtype,
    num_ubatches: int,
) -> DirectDCPA2AWorkspace | None: ...
def _q_gather_layout_supported(
    world_size: int,
    heads_per_rank: int,
    head_dim: int,
    dtype: torch.dtype,
    padded_num_heads: int | None,
) -> bool: ...
class DirectDCPQGatherWorkspace(DirectCPWorkspace):
    def __init__(
        self,
        group: ProcessGroup,
        device: torch.device,
        max_num_tokens: int,
        heads_per_rank: int,
        head_dim: int,
        dtype: torch.dtype = ...,
        num_ubatches: int = 1,
        padded_num_heads: int | None = None,
    ) -> None: ...
    def gather(self, local_query: torch.Tensor) -> torch.Tensor: ...
    max_num_tokens: int
    heads_per_rank: int
    gathered_num_heads: int
    padded_num_heads: int
    head_dim: int
    final_query: Tensor
    received_signal: Tensor
    multicast_ptrs: list[tuple[int, int]]
    completion: Tensor
@functools.cache
def get_direct_dcp_q_gather_workspace(
    group: GroupCoordinator,
    device: torch.device,
    max_num_tokens: int,
    heads_per_rank: int,
    head_dim: int,
    dtype: torch.dtype,
    num_ubatches: int,
    padded_num_heads: int | None = None,
) -> DirectDCPQGatherWorkspace | None: ...
_KV_GATHER_SUPPORTED_DTYPES: tuple[dtype, dtype, dtype]
def _kv_gather_layout_supported(token_dim: int, dtype: torch.dtype) -> bool: ...
class DirectDCPKVGatherWorkspace(DirectCPWorkspace):
    def __init__(
        self,
        group: ProcessGroup,
        device: torch.device,
        max_gathered_tokens: int,
        token_dim: int,
        dtype: torch.dtype = ...,
        num_ubatches: int = 1,
    ) -> None: ...
    def gather(self, gathered_kv: torch.Tensor, local_kv: torch.Tensor) -> None: ...
    max_gathered_tokens: int
    received_kv: Tensor
    received_signal: Tensor
    multicast_ptrs: list[tuple[int, int]]
    completion: Tensor
@functools.cache
def get_direct_dcp_kv_gather_workspace(
    group: GroupCoordinator,
    device: torch.device,
    max_gathered_tokens: int,
    token_dim: int,
    dtype: torch.dtype,
    num_ubatches: int,
) -> DirectDCPKVGatherWorkspace | None: ...
class DCPCombine(Protocol):
    def __call__(
        self,
        partial_output: torch.Tensor,
        partial_lse: torch.Tensor,
        *,
        seq_lens: torch.Tensor,
        query_start_loc: torch.Tensor,
    ) -> torch.Tensor: ...
class MLADCPManager:
    _kv_gather: Callable[[torch.Tensor, torch.Tensor], object]
    def __init__(
        self,
        vllm_config: VllmConfig,
        device: torch.device,
        num_heads: int,
        query_head_dim: int,
        output_head_dim: int,
        query_dtype: torch.dtype,
        output_dtype: torch.dtype,
        padded_num_heads: int | None,
        is_lse_base_on_e: bool,
        use_pcp: bool,
    ) -> None: ...
    def _init_combine(
        self,
        num_heads: int,
        head_dim: int,
        dtype: torch.dtype,
        is_lse_base_on_e: bool,
        use_pcp: bool,
    ) -> DCPCombine: ...
    def _direct_workspace_combine(
        self,
        direct_workspace: DirectDCPA2AWorkspace,
        partial_output: torch.Tensor,
        partial_lse: torch.Tensor,
        is_lse_base_on_e: bool,
        seq_lens: torch.Tensor | None = None,
        query_start_loc: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _init_query_gather(
        self,
        num_heads: int,
        head_dim: int,
        dtype: torch.dtype,
    ) -> Callable[[torch.Tensor], torch.Tensor]: ...
    def _gather_query(self, query: torch.Tensor) -> torch.Tensor: ...
    def _direct_workspace_query_gather(
        self,
        direct_workspace: DirectDCPQGatherWorkspace,
        query: torch.Tensor,
    ) -> torch.Tensor: ...
    def init_kv_gather(self, workspace: torch.Tensor, max_gathered_tokens: int) -> None: ...
    def kv_gather(self, gathered_kv: torch.Tensor, local_kv: torch.Tensor) -> object: ...
    group: GroupCoordinator
    device: _torch__C_device
    num_ubatches: int
    max_num_tokens: int
    use_a2a: bool
    padded_num_heads: int | None
    max_num_seqs: int
    num_heads: int
    query_head_dim: int
    output_head_dim: int
    query_dtype: dtype
    output_dtype: dtype
    is_lse_base_on_e: bool
    direct_a2a: DirectDCPA2AWorkspace | None
    v_up_proj_combine: Callable[..., None] | None
    combine: DCPCombine
    direct_query_gather_max_tokens: int
    query_gather: None | Callable[[Tensor], Tensor]
_CORRECT_ATTN_CP_OUT_KERNEL: CorrectAttnCPOutKernel
