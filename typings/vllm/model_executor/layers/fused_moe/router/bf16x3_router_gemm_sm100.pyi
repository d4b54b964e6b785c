# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32, cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.nvgpu import cpasync  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@dsl_user_op
def _decompose_fp32x2_to_3xbf16x2(
    w0: Float32,
    w1: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Uint32, Uint32, Uint32]: ...
class Sm100BF16x3RouterGemm:
    def __init__(self, BN: int = 128) -> None: ...
    @cute.jit
    def _make_tma(self, tensor: cute.Tensor, BM: int, BK: int) -> Any: ...
    @cute.jit
    def __call__(
        self,
        X: cute.Tensor,
        W: cute.Tensor,
        out: cute.Tensor,
        split_k: Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(self, X_tma: cpasync.TmaInfo, W_tma: cpasync.TmaInfo, out: cute.Tensor) -> None: ...
    @cache
    @staticmethod
    def compile(K: int, BN: int = 128) -> Any: ...
    cta_tile: tuple[int, int, int]
    num_stages: int
    num_warps: int
    num_tmem_acc: int
@triton.jit
def _splitk_reduce_kernel(
    partials: Any,
    out: Any,
    N: Any,
    M: tl.constexpr,
    split_stride: Any,
    k_splits: Any,
    BN: tl.constexpr,
    BM: tl.constexpr,
    BS: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def _splitk_reduce_config(split_k: int) -> tuple[int, int, int]: ...
def splitk_reduce_triton(partials: torch.Tensor, out: torch.Tensor) -> None: ...
_TILE_CONFIG_OVERRIDES: dict[tuple[int, int], dict[int, tuple[int, int]]]
def _pick_tile_config(N: int, K: int, M: int, num_sms: int) -> tuple[int, int]: ...
def warmup_bf16x3_router_gemm(
    K: int,
    M: int,
    min_num_tokens: int,
    max_num_tokens: int,
) -> tuple[int, ...]: ...
def _bf16x3_router_gemm(X: torch.Tensor, W: torch.Tensor) -> torch.Tensor: ...
def _bf16x3_router_gemm_fake(X: torch.Tensor, W: torch.Tensor) -> torch.Tensor: ...
def bf16x3_router_gemm(X: torch.Tensor, W: torch.Tensor) -> torch.Tensor: ...
__all__ = ['bf16x3_router_gemm']
