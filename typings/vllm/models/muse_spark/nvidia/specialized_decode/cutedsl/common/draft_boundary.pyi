# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
FRAGMENTS: int
INV_H: float
class DraftBoundaryConstants(NamedTuple):
    post_eps: float
    pre_eps: float
    post_gain_center: float | None
    pre_gain_center: float | None
    post_input_scale: bool
    post_weight_fp32: bool = False
    pre_weight_fp32: bool = False
    pre_input_scale: bool = False
    post_weight_fp16: bool = False
    pre_weight_fp16: bool = False
WEIGHT_DTYPES: tuple[dtype, dtype, dtype]
def draft_boundary_constants(post: Any, connection: Any, pre: Any) -> DraftBoundaryConstants: ...
class BoundaryGates(NamedTuple):
    alpha: list[Any]
    beta: list[Any]
    post_gamma: list[Any]
    pre_gamma: list[Any]
def load_gates(
    constants: DraftBoundaryConstants,
    alpha: cute.Tensor,
    beta: cute.Tensor,
    post_weight: cute.Tensor,
    pre_weight: cute.Tensor,
    column: Int64,
) -> BoundaryGates: ...
RowSum = Callable[[list, bool, int], Float32]
def boundary_fragments(
    constants: DraftBoundaryConstants,
    x: list[Any],
    stream: list[Any],
    gates: list[Any],
    row_sum: RowSum,
    store_stream: Callable[[int, Any], None] | None,
) -> list[Any]: ...
@dataclass(frozen=True, slots=True)
class _CtaRowSum:
    sums: cute.Pointer
    warp: Int32
    lane: Int32
    def __call__(self, fragments: list[Any], fused: bool, round: int) -> Float32: ...
@dataclass(frozen=True, slots=True)
class _StreamStore:
    stream_out: cute.Tensor
    row: Int64
    columns: list[Any]
    def __call__(self, k: int, values: Any) -> None: ...
class _DraftBoundaryKernel:
    def __init__(
        self,
        constants: DraftBoundaryConstants,
        stream_bf16: bool,
        store_stream: bool,
        late_gates: bool,
        pdl: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        branch: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor | None,
        pre_weight: cute.Tensor | None,
        stream_out: cute.Tensor | None,
        out: cute.Tensor,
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
        post_weight: cute.Tensor | None,
        pre_weight: cute.Tensor | None,
        stream_out: cute.Tensor | None,
        out: cute.Tensor,
    ) -> None: ...
    constants: DraftBoundaryConstants
    stream_bf16: bool
    store_stream: bool
    late_gates: bool
    pdl: bool
@functools.cache
def compile_draft_boundary(
    *,
    constants: DraftBoundaryConstants,
    stream_bf16: bool,
    store_stream: bool,
    pdl: bool,
    late_gates: bool = False,
) -> Any: ...
def fake_weights(constants: DraftBoundaryConstants) -> tuple[Any, ...]: ...
class BoundaryOperands:
    def __init__(
        self,
        constants: DraftBoundaryConstants,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        pre_weight: torch.Tensor | None,
    ) -> None: ...
    @staticmethod
    def _weight_view(weight: torch.Tensor | None) -> cute.Tensor | None: ...
    tensors: tuple[Tensor, Tensor, Tensor | None, Tensor | None]
    views: tuple[Any, Any, Any | None, Any | None]
class DraftBoundary:
    def __init__(
        self,
        constants: DraftBoundaryConstants,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        pre_weight: torch.Tensor | None,
    ) -> None: ...
    def prepare(self, stream_bf16: bool, store_stream: bool, late_gates: bool = False) -> Any: ...
    @staticmethod
    def takes(branch: torch.Tensor, stream: torch.Tensor) -> bool: ...
    def run(
        self,
        branch: torch.Tensor,
        stream: torch.Tensor,
        store_stream: bool,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    def launch(
        self,
        branch: torch.Tensor,
        stream: torch.Tensor,
        store_stream: bool,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    constants: DraftBoundaryConstants
    operands: BoundaryOperands
    pdl: bool
    late_rows: int
    _kernels: dict[tuple[bool, bool, bool], Any]
