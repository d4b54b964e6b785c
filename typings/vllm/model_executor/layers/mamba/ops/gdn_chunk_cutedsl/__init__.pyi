# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.mamba.ops.gdn_chunk_cutedsl import (
    kernel_h as kernel_h,
    kernel_kkt_inv_uw as kernel_kkt_inv_uw,
    kernel_o as kernel_o,
)
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream as CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Int32 as Int32, cute as cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from quack.compile_utils import make_fake_tensor as make_fake_tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.triton_utils import triton as triton
from vllm.model_executor.layers.mamba.ops.gdn_chunk_cutedsl.kernel_h import h_cutedsl as h_cutedsl
from vllm.model_executor.layers.mamba.ops.gdn_chunk_cutedsl.kernel_kkt_inv_uw import (
    kkt_inv_uw_cutedsl as kkt_inv_uw_cutedsl,
)
from vllm.model_executor.layers.mamba.ops.gdn_chunk_cutedsl.kernel_o import o_cutedsl as o_cutedsl
class PrepMetaKernel:
    def __init__(self, BT: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        cu_seqlens: cute.Tensor,
        chunk_indices: cute.Tensor,
        chunk_offsets: cute.Tensor,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        cu_seqlens: cute.Tensor,
        chunk_indices: cute.Tensor,
        chunk_offsets: cute.Tensor,
    ) -> None: ...
    @cache
    @staticmethod
    def compile(BT: int) -> Any: ...
    BT: int
    num_warps: int
def _upper_bound_chunks(num_seqs: int, total_tokens: int, chunk_size: int) -> int: ...
def prepare_metadata_cutedsl(
    cu_seqlens: torch.Tensor,
    total_tokens: int,
    chunk_size: int = 64,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def chunk_gated_delta_rule_cutedsl(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    g: torch.Tensor,
    beta: torch.Tensor,
    initial_state: torch.Tensor,
    cu_seqlens: torch.Tensor,
    chunk_indices: torch.Tensor,
    chunk_offsets: torch.Tensor,
    core_attn_out: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
__all__ = ['chunk_gated_delta_rule_cutedsl', 'prepare_metadata_cutedsl']
