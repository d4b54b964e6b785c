# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
class Sm100ChunkHKernel:
    def __init__(
        self,
        H: int,
        Hv: int,
        K_dim: int,
        V_dim: int,
        h_dtype: cutlass.Numeric = ...,
        BT: int = 64,
        num_stages: int = 2,
    ) -> None: ...
    @cute.jit
    def _make_bf16_tma_args(
        self,
        tensor: cute.Tensor,
        dim: cutlass.Constexpr[int],
        op: cpasync.TmaCopyOp,
        stages: cutlass.Constexpr[int],
    ) -> Any: ...
    @cute.jit
    def _make_h_tma_args(self, tensor: cute.Tensor, op: cpasync.TmaCopyOp) -> Any: ...
    @cute.jit
    def __call__(
        self,
        K: cute.Tensor,
        V: cute.Tensor,
        W: cute.Tensor,
        V_new: cute.Tensor,
        g_cu: cute.Tensor,
        h: cute.Tensor,
        h0: cute.Tensor,
        ht: cute.Tensor,
        cu_seqlens: cute.Tensor,
        chunk_offsets: cute.Tensor,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        K_tma: cpasync.TmaInfo,
        V_tma: cpasync.TmaInfo,
        W_tma: cpasync.TmaInfo,
        V_new_tma: cpasync.TmaInfo,
        H0_tma: cpasync.TmaInfo,
        HT_tma: cpasync.TmaInfo,
        H_tma: cpasync.TmaInfo,
        g_cu: cute.Tensor,
        cu_seqlens: cute.Tensor,
        chunk_offsets: cute.Tensor,
    ) -> None: ...
    @cache
    @staticmethod
    def compile(
        H: int,
        Hv: int,
        K_dim: int,
        V_dim: int,
        h_dtype: cutlass.Numeric = ...,
        BT: int = 64,
        num_stages: int = 2,
    ) -> Any: ...
    H: int
    Hv: int
    K_dim: int
    V_dim: int
    h_dtype: cutlass.Numeric
    BT: int
    num_stages: int
    num_warps: int
def h_cutedsl(
    K: torch.Tensor,
    V: torch.Tensor,
    W: torch.Tensor,
    V_new: torch.Tensor,
    g_cu: torch.Tensor,
    h: torch.Tensor,
    h0: torch.Tensor,
    ht: torch.Tensor,
    cu_seqlens: torch.Tensor,
    chunk_offsets: torch.Tensor,
    BT: int = 64,
    num_stages: int = 2,
) -> None: ...
h_v2b_cutedsl = h_cutedsl
