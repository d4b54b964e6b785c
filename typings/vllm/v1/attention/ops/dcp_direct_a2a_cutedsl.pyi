# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
_SPIN_LIMIT: int
_LSE_KINDS: dict[dtype, int]
_HEAD_DIM: int
_PUSH_THREADS: int
_COMBINE_WARPS: int
_LOG2_E: float
@dataclass(frozen=True)
class _CompileKey:
    world_size: int
    heads_per_rank: int
def _ptr(dtype: Any, addr: Int64) -> cute.Pointer: ...
def _ld(dtype: Any, addr: Int64, **kwargs: Any) -> Any: ...
def _st(addr: Int64, value: Any, **kwargs: Any) -> None: ...
def _take_ticket(addr: Int64) -> Int32: ...
def _epoch_tensor() -> Any: ...
class DirectDCPA2APushKernel(VllmCuTeDSLJitKernel[_CompileKey]):
    @staticmethod
    def kernel(compile_key: _CompileKey) -> Any: ...
    def get_warmup_keys(self, *, world_size: int, heads_per_rank: int) -> list[_CompileKey]: ...
    def warmup_inputs(self, compile_key: _CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        partial_output: torch.Tensor,
        partial_lse: torch.Tensor,
        seq_lens: torch.Tensor,
        query_start_loc: torch.Tensor,
        num_seqs: int,
        peer_output_ptrs: torch.Tensor,
        peer_lse_ptrs: torch.Tensor,
        peer_signal_ptrs: torch.Tensor,
        tickets: torch.Tensor,
        epoch: torch.Tensor,
        *,
        world_size: int,
        rank: int,
        max_num_tokens: int,
    ) -> CuTeDSLLaunchSpec[_CompileKey]: ...
class DirectDCPA2ACombineKernel(VllmCuTeDSLJitKernel[_CompileKey]):
    @staticmethod
    def kernel(compile_key: _CompileKey) -> Any: ...
    def get_warmup_keys(self, *, world_size: int, heads_per_rank: int) -> list[_CompileKey]: ...
    def warmup_inputs(self, compile_key: _CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        received_output: torch.Tensor,
        received_lse: torch.Tensor,
        received_signal: torch.Tensor,
        epoch: torch.Tensor,
        done: torch.Tensor,
        combined_output: torch.Tensor,
        *,
        world_size: int,
        max_num_tokens: int,
        lse_scale: float,
    ) -> CuTeDSLLaunchSpec[_CompileKey]: ...
DIRECT_DCP_A2A_PUSH_KERNEL: DirectDCPA2APushKernel
DIRECT_DCP_A2A_COMBINE_KERNEL: DirectDCPA2ACombineKernel
def register_warmup(world_size: int, heads_per_rank: int) -> None: ...
def _check(condition: bool, message: str) -> None: ...
def _is_int32_vector(tensor: torch.Tensor) -> bool: ...
def direct_dcp_a2a_lse_reduce_cutedsl(
    partial_output: torch.Tensor,
    partial_lse: torch.Tensor,
    seq_lens: torch.Tensor | None,
    query_start_loc: torch.Tensor | None,
    peer_output_ptrs: torch.Tensor,
    peer_lse_ptrs: torch.Tensor,
    peer_signal_ptrs: torch.Tensor,
    received_output: torch.Tensor,
    received_lse: torch.Tensor,
    received_signal: torch.Tensor,
    epoch: torch.Tensor,
    combined_output: torch.Tensor,
    world_size: int,
    rank: int,
    max_num_tokens: int,
    is_lse_base_on_e: bool,
    *,
    counters: torch.Tensor,
) -> None: ...
