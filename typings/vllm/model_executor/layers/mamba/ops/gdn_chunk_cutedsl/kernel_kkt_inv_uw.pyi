# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Int32, cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
class Sm100ChunkUWKernel:
    def __init__(self, H: int, Hv: int, K_dim: int, V_dim: int, num_stages: int = 2) -> None: ...
    @cute.jit
    def _make_tma_args(
        self,
        tensor: cute.Tensor,
        dim: cutlass.Constexpr[int],
        num_stages: int,
        op: cpasync.TmaCopyOp,
    ) -> Any: ...
    @cute.jit
    def __call__(
        self,
        K: cute.Tensor,
        V: cute.Tensor,
        U: cute.Tensor,
        W: cute.Tensor,
        g: cute.Tensor,
        beta: cute.Tensor,
        g_cu: cute.Tensor,
        cu_seqlens: cute.Tensor,
        chunk_indices: cute.Tensor,
        total_chunks: cute.Tensor,
        num_sms: Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        K_tma: cpasync.TmaInfo,
        V_tma: cpasync.TmaInfo,
        U_tma: cpasync.TmaInfo,
        W_tma: cpasync.TmaInfo,
        g: cute.Tensor,
        beta: cute.Tensor,
        g_cu: cute.Tensor,
        cu_seqlens: cute.Tensor,
        chunk_indices: cute.Tensor,
        total_chunks: cute.Tensor,
    ) -> None: ...
    @cache
    @staticmethod
    def compile(H: int, Hv: int, K_dim: int, V_dim: int, num_stages: int = 2) -> Any: ...
    H: int
    Hv: int
    K_dim: int
    V_dim: int
    num_stages: int
    BT: int
    num_warps: int
def kkt_inv_uw_cutedsl(
    K: torch.Tensor,
    V: torch.Tensor,
    U: torch.Tensor,
    W: torch.Tensor,
    g: torch.Tensor,
    beta: torch.Tensor,
    g_cu: torch.Tensor,
    cu_seqlens: torch.Tensor,
    chunk_indices: torch.Tensor,
    total_chunks: torch.Tensor,
    num_sms: int = 148,
) -> None: ...
