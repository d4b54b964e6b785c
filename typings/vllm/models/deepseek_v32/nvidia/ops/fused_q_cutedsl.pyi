# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
def _make_fake_tensor(dtype: Any, shape: Any, divisibility: Any) -> Any: ...
def is_fused_q_cutedsl_supported(
    q_pe: torch.Tensor,
    index_q: torch.Tensor | None,
    ql_nope: torch.Tensor,
    *,
    has_indexer: bool,
    quantize_mqa: bool,
) -> bool: ...
def fused_q_cutedsl(
    positions: torch.Tensor,
    q_pe: torch.Tensor,
    rope_cache: torch.Tensor,
    ql_nope: torch.Tensor,
    q_scale: torch.Tensor,
    mqa_output: torch.Tensor,
    idx_q: torch.Tensor,
    idx_rope_cache: torch.Tensor,
    idx_weights: torch.Tensor,
    idx_weights_softmax_scale: float,
    idx_weights_head_scale: float,
    idx_q_fp8: torch.Tensor,
    idx_weights_out: torch.Tensor,
    has_indexer: bool = True,
    index_rope_interleave: bool = True,
    quantize_mqa: bool = True,
) -> None: ...
class FusedQKernel:
    def __init__(
        self,
        rope_dim: int,
        nope_dim: int,
        num_heads: int,
        idx_dim: int,
        num_idx_heads: int,
        index_rope_interleave: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        positions: cute.Tensor,
        q_pe: cute.Tensor,
        rope_cache: cute.Tensor,
        ql_nope: cute.Tensor,
        q_scale: cute.Tensor,
        mqa_output: cute.Tensor,
        idx_q: cute.Tensor,
        idx_rope_cache: cute.Tensor,
        idx_weights: cute.Tensor,
        idx_q_fp8: cute.Tensor,
        idx_weights_out: cute.Tensor,
        weight_scale: Float32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        positions: cute.Tensor,
        q_pe: cute.Tensor,
        q_pe_rope_cache: cute.Tensor,
        ql_nope: cute.Tensor,
        q_scale: cute.Tensor,
        mqa_output: cute.Tensor,
        idx_q: cute.Tensor,
        idx_q_rope_cache: cute.Tensor,
        idx_weights: cute.Tensor,
        idx_q_fp8: cute.Tensor,
        idx_weights_out: cute.Tensor,
        weight_scale: Float32,
    ) -> None: ...
    @cute.jit
    def mqa(
        self,
        positions: cute.Tensor,
        q_pe: cute.Tensor,
        q_pe_rope_cache: cute.Tensor,
        ql_nope: cute.Tensor,
        q_scale: cute.Tensor,
        mqa_output: cute.Tensor,
        token_id: Any,
        group_id: Any,
    ) -> None: ...
    @cute.jit
    def indexer(
        self,
        positions: cute.Tensor,
        idx_q: cute.Tensor,
        idx_q_rope_cache: cute.Tensor,
        idx_weights: cute.Tensor,
        idx_q_fp8: cute.Tensor,
        idx_weights_out: cute.Tensor,
        weight_scale: Float32,
        token_id: Any,
        group_id: Any,
    ) -> None: ...
    @staticmethod
    @cache
    def compile(
        rope_dim: int,
        nope_dim: int,
        num_heads: int,
        rope_type: type[cutlass.Numeric],
        idx_dim: int,
        num_idx_heads: int,
        idx_rope_type: type[cutlass.Numeric] | None,
        idx_weights_type: type[cutlass.Numeric] | None,
        index_rope_interleave: bool,
    ) -> Any: ...
    rope_dim: int
    nope_dim: int
    num_heads: int
    idx_dim: int
    num_idx_heads: int
    index_rope_interleave: bool
    num_warps: int
    num_ctas_per_tok: int
    num_ctas_per_idx_tok: int
