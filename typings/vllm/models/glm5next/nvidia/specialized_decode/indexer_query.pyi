# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
DIM: int
WARPS: int
INV_SQRT_DIM: float
@asm(Float32, pure=True)
def _ceil(value: Any) -> tuple[str, str, tuple[Any,]]: ...
@cute.jit
def _exponent(x: Float32) -> Any: ...
@cute.jit
def hadamard_quant(got: Any, lane: Any) -> tuple[Any, Any]: ...
@cute.jit
def store_weight(
    w_out: Any,
    t: Any,
    head: Any,
    value: Any,
    padded: cutlass.Constexpr,
    bf16: Any,
) -> None: ...
class _QueryKernel:
    def __init__(self, heads: int, padded: int, bf16: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        q: cute.Tensor,
        k: cute.Tensor,
        weights: cute.Tensor,
        norm_w: cute.Tensor,
        norm_b: cute.Tensor,
        q_out: cute.Tensor,
        w_out: cute.Tensor,
        k_out: cute.Tensor,
        scale: Float32,
        eps: Float32,
        tokens: Int32,
        st: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q: cute.Tensor,
        k: cute.Tensor,
        weights: cute.Tensor,
        norm_w: cute.Tensor,
        norm_b: cute.Tensor,
        q_out: cute.Tensor,
        w_out: cute.Tensor,
        k_out: cute.Tensor,
        scale: Float32,
        eps: Float32,
    ) -> None: ...
    @cute.jit
    def head(
        self,
        q: Any,
        weights: Any,
        q_out: Any,
        w_out: Any,
        scale: Any,
        t: Any,
        head: Any,
        lane: Any,
    ) -> None: ...
    @cute.jit
    def key(
        self,
        k: Any,
        k_out: Any,
        gamma: Any,
        beta: Any,
        eps: Any,
        t: Any,
        lane: Any,
    ) -> None: ...
    heads: int
    padded: int
    bf16: bool
    groups: int
_compiled: dict[Any, Any]
def indexer_query(
    q: torch.Tensor,
    k: torch.Tensor,
    weights: torch.Tensor,
    norm: torch.nn.Module,
    scale: float,
    padded: int,
    weights_dtype: torch.dtype = ...,
) -> tuple[Any, Any, Tensor]: ...
