# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.cute import Tensor as _cutlass_cute_Tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
from collections.abc import Sequence
from typing import NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
CONTEXT_HIDDEN_SIZE: int
MAX_LAYERS_PER_LAUNCH: int
HEAD_DIM: int
H: int
CHUNK: int
FRAGMENTS: int
WARP: int
INV_HEAD_DIM: float
class ContextNormConstants(NamedTuple):
    hidden_weight_fp32: bool | None
    pre_weight_fp32: bool | None
    hidden_input_scale: bool
    pre_input_scale: bool
    enable_pdl: bool
class _ContextNormsKernel:
    def __init__(self, constants: ContextNormConstants) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: cute.Tensor,
        out: cute.Tensor,
        hidden_weight: cute.Tensor,
        pre_weights: cute.Tensor,
        hidden_eps: Float32,
        pre_eps: Float32,
        hidden_gain_center: Float32,
        pre_gain_center: Float32,
        rows: Int32,
        layers: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: cute.Tensor,
        out: cute.Tensor,
        hidden_weight: cute.Tensor,
        pre_weights: cute.Tensor,
        hidden_eps: Float32,
        pre_eps: Float32,
        hidden_gain_center: Float32,
        pre_gain_center: Float32,
        rows: Int32,
    ) -> None: ...
    constants: ContextNormConstants
@functools.cache
def compile_context_norms(constants: ContextNormConstants) -> Any: ...
def _weight_fp32(weight: torch.Tensor | None) -> bool | None: ...
def context_norm_constants(
    hidden_weight: torch.Tensor | None,
    pre_weights: torch.Tensor | None,
    *,
    hidden_input_scale: bool = False,
    pre_input_scale: bool = False,
) -> ContextNormConstants: ...
def _rows_view(tensor: torch.Tensor) -> _cutlass_cute_Tensor: ...
class ContextNorms:
    def __init__(
        self,
        hidden_weight: torch.Tensor | None,
        pre_weights: torch.Tensor | None,
        num_layers: int,
        hidden_eps: float,
        pre_eps: float,
        *,
        device: torch.device,
        hidden_gain_center: float = 0.0,
        pre_gain_center: float = 0.0,
        hidden_input_scale: bool = False,
        pre_input_scale: bool = False,
        constants: ContextNormConstants | None = None,
    ) -> None: ...
    def __call__(self, x: torch.Tensor) -> torch.Tensor: ...
    num_layers: int
    kernel: Any
    _weights: tuple[Tensor | None, Tensor | None]
    _operands: tuple[Any, Any, Any, Any, Any, Any]
    _layers: Any
def _sum_squares_64(k0: Float32, k1: Float32) -> Float32: ...
def _rope(x: Float32, y: Float32, c: Float32, s: Float32) -> tuple[Any, ...]: ...
class _ContextKvStoreKernel:
    def __init__(self, heads: int, rope: bool, enable_pdl: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        k: Int64,
        v: Int64,
        positions: Int64,
        cos_sin: Int64,
        c0: Int64,
        c1: Int64,
        c2: Int64,
        c3: Int64,
        c4: Int64,
        c5: Int64,
        c6: Int64,
        c7: Int64,
        s0: Int64,
        s1: Int64,
        s2: Int64,
        s3: Int64,
        s4: Int64,
        s5: Int64,
        s6: Int64,
        s7: Int64,
        k_layer_stride: Int64,
        k_row_stride: Int64,
        v_layer_stride: Int64,
        v_row_stride: Int64,
        block_stride: Int64,
        page_stride: Int64,
        head_stride: Int64,
        block_size: Int64,
        eps: Float32,
        rows: Int32,
        layers: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        k: Int64,
        v: Int64,
        positions: Int64,
        cos_sin: Int64,
        c0: Int64,
        c1: Int64,
        c2: Int64,
        c3: Int64,
        c4: Int64,
        c5: Int64,
        c6: Int64,
        c7: Int64,
        s0: Int64,
        s1: Int64,
        s2: Int64,
        s3: Int64,
        s4: Int64,
        s5: Int64,
        s6: Int64,
        s7: Int64,
        k_layer_stride: Int64,
        k_row_stride: Int64,
        v_layer_stride: Int64,
        v_row_stride: Int64,
        block_stride: Int64,
        page_stride: Int64,
        head_stride: Int64,
        block_size: Int64,
        eps: Float32,
    ) -> None: ...
    heads: int
    rope: bool
    enable_pdl: bool
@functools.cache
def compile_context_kv_store(heads: int, rope: bool, enable_pdl: bool) -> Any: ...
class ContextKvStore:
    def __init__(self, num_heads: int, rope: bool, eps: float) -> None: ...
    def __call__(
        self,
        k: torch.Tensor,
        v: torch.Tensor,
        positions: torch.Tensor,
        slots: Sequence[torch.Tensor],
        cos_sin_cache: torch.Tensor | None,
        caches: Sequence[torch.Tensor],
    ) -> None: ...
    rope: bool
    kernel: Any
    _eps: Any
