# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
H: int
CLUSTER_N: int
THREADS: int
VEC: int
NWARPS: int
NSLOT: int
INV_H: float
SMEM_BYTES: int
class DualNormConstants(NamedTuple):
    post_eps: float
    next_eps: float
    next_gain_center: float
    post_gain_center: float | None
    alpha_scalar: float | None = None
def boundary_constants(post_norm: Any, connection: Any, pre_norm: Any) -> DualNormConstants: ...
@cute.jit
def _store4_remote(ptr: Any, mbar: Any, peer: Any, x0: Any, x1: Any, x2: Any, x3: Any) -> None: ...
@cute.jit
def _warp_sum4(v0: Any, v1: Any, v2: Any, v3: Any) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def _row_sum4(
    v0: Any,
    v1: Any,
    v2: Any,
    v3: Any,
    buf: Any,
    mbar: Any,
    tidx: Any,
    lane: Any,
    warp: Any,
    rank: Any,
) -> Any: ...
@cute.jit
def cluster_row_sum(
    value: Float32,
    slots: cute.Pointer,
    warps: cutlass.Constexpr[int],
    cluster_size: cutlass.Constexpr[int],
    cluster_rank: Int32,
    warp: Int32,
    lane: Int32,
) -> Float32: ...
def tree_row_sum(buf: Any, mbar: Any, tidx: Any, lane: Any, warp: Any, rank: Any): ...
def serial_row_sum(post_slots: Any, next_slots: Any, cluster_rank: Any, warp: Any, lane: Any): ...
def dual_norm_fragment(
    branch: Any,
    stream: Any,
    alpha: Any,
    beta: Any,
    post_gamma: Any,
    next_gamma: Any,
    post_eps: float,
    next_eps: float,
    row_sum: Any,
) -> tuple[Any, Any]: ...
class _DualNormKernel:
    def __init__(self, constants: DualNormConstants, router: bool, enable_pdl: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        branch: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        stream_out: cute.Tensor,
        out: cute.Tensor,
        router_out: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        branch: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        stream_out: cute.Tensor,
        out: cute.Tensor,
        router_out: cute.Tensor,
    ) -> None: ...
    constants: DualNormConstants
    router: bool
    enable_pdl: bool
class DualNorm:
    def __init__(
        self,
        constants: DualNormConstants,
        *,
        router: bool = False,
        enable_pdl: bool = True,
    ) -> None: ...
    def run(
        self,
        branch: torch.Tensor,
        stream: torch.Tensor,
        post_weight: torch.Tensor | None,
        alpha: torch.Tensor | float,
        beta: torch.Tensor,
        next_weight: torch.Tensor,
        out: torch.Tensor,
        router_input: torch.Tensor | None = None,
    ) -> None: ...
    constants: DualNormConstants
    router: bool
    _compiled: Any
