# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
from typing import NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
H: int
WARP: int
WARPS: int
THREADS: int
VEC: int
CHUNK: int
WEIGHT_FORMS: tuple[str, str, str, str, str, str, str]
STOCK_NORM: str
DRAFT_POST_NORM: str
DRAFT_PRE_NORM: str
DRAFT_PRE_NORM_NO_STREAM: str
CONTEXT_NORMS: str
CONTRACTS: dict[tuple[str, str], bool]
def weight_form(
    has_weight: bool,
    input_scale: bool,
    weight_fp32: bool,
    weight_fp16: bool = False,
) -> str: ...
def contracts(
    reference: str,
    has_weight: bool,
    input_scale: bool,
    weight_fp32: bool,
    weight_fp16: bool = False,
) -> bool: ...
def _square_pair(a: Float32, b: Float32, fused: bool) -> Float32: ...
def _tree(values: list[Any]) -> Float32: ...
def chunk_pair(v: list[Any], fused: bool) -> tuple[Any, ...]: ...
def thread_sum(pairs: list[Any]) -> Float32: ...
def thread_square_sum(x: list[Any], fused: bool) -> Float32: ...
def warp_sum(total: Float32) -> Float32: ...
def warps_sum(w: list[Any]) -> Float32: ...
@cute.jit
def row_sum(value: Float32, sums: cute.Pointer, warp: Int32, lane: Int32) -> Float32: ...
def rms_norm_row(
    x: list[Any],
    gamma: list[Any] | None,
    eps: Float32,
    input_scale: bool,
    fused: bool,
    sums: cute.Pointer,
    warp: Int32,
    lane: Int32,
    width: int = ...,
) -> list[Any]: ...
def load_gamma(
    weight: cute.Tensor,
    column: Int64,
    center: float,
    fp32: bool,
    fp16: bool = False,
) -> list[Any]: ...
def _row_gains(
    weight: cute.Tensor | None,
    columns: list[Any],
    center: float | None,
    fp32: bool,
) -> list[Any] | None: ...
class RowNormConstants(NamedTuple):
    width: int
    eps: float
    gain_center: float | None
    input_scale: bool
    weight_fp32: bool
    enable_pdl: bool
    x_fp32: bool = False
    stream: bool = False
    aux: bool = False
    release_early: bool = False
def row_norm_constants(
    norm: Any,
    *,
    width: int = ...,
    enable_pdl: bool,
    **layout: Any,
) -> RowNormConstants: ...
class _RowNormKernel:
    def __init__(self, constants: RowNormConstants) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: cute.Tensor,
        weight: cute.Tensor | None,
        out: cute.Tensor,
        stream_out: cute.Tensor | None,
        aux_out: cute.Tensor | None,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: cute.Tensor,
        weight: cute.Tensor | None,
        out: cute.Tensor,
        stream_out: cute.Tensor | None,
        aux_out: cute.Tensor | None,
    ) -> None: ...
    constants: RowNormConstants
@functools.cache
def compile_row_norm(constants: RowNormConstants) -> Any: ...
class RowNorm:
    def __init__(self, constants: RowNormConstants, weight: torch.Tensor | None) -> None: ...
    def launch(
        self,
        x: cute.Tensor,
        out: cute.Tensor,
        m: int,
        stream_out: cute.Tensor | None = None,
        aux_out: cute.Tensor | None = None,
    ) -> None: ...
    constants: RowNormConstants
    kernel: Any
    weight: Tensor | None
    _weight_view: None | Any
