# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
HIDDEN: int
EXPERTS: int
TOP_K: int
BLOCKS: int
FRONT_THREADS: int
ROW_THREADS: int
QUANT_ROWS: int
SELECT_CTAS: int
MAX_PARTS: int
NAN_KEY_VALUE: int
def _asm(
    result: Any,
    operands: list[Any],
    text: str,
    constraints: str,
    loc: Any,
    ip: Any,
) -> Any: ...
def _f32(value: Any, loc: Any, ip: Any) -> Any: ...
def _u32(value: Any, loc: Any, ip: Any) -> Any: ...
_SOFTPLUS_ARGUMENT: str
_SCORE_KEY: str
@dsl_user_op
def score_and_key(logit: Any, bias: Any, *, loc: Any = None, ip: Any = None) -> tuple[Any, Any]: ...
@dsl_user_op
def add_f32(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def normalized_weight(
    scale: Any,
    total: Any,
    weight: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@cute.jit
def lane_best(key: cute.Tensor) -> tuple[Any, Any]: ...
@cute.jit
def part_top_k(
    logit: cute.Tensor,
    bias: cute.Tensor,
    base: Int32,
    lane: Int32,
) -> tuple[Any, Any, Any]: ...
@cute.jit
def merge_row(
    key: Uint32,
    expert: Int32,
    score: Float32,
    scale: Float32,
    lane: Int32,
    padding: Int32,
) -> tuple[Any, Any]: ...
@dsl_user_op
def store_cta0_shared(
    pointer: cute.Pointer,
    value: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def abs_max_bf16x2(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def max_bf16x2(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def block_scale(amax: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def bf16x2_max_to_f32(x: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def max_f32(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def inverse_scale(code: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def bf16x4_to_e4m3x4(
    a: Any,
    b: Any,
    inverse: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def store_global_v4(
    pointer: cute.Pointer,
    a: Any,
    b: Any,
    c: Any,
    d: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@cute.jit
def quantize_row(
    x: cute.Tensor,
    row: Int32,
    thread: Int32,
    x_quant: cute.Tensor,
    x_scale: cute.Tensor,
) -> None: ...
class RoutedExpertFront:
    def __init__(self, image: bool, max_rows: int = 8) -> None: ...
    @cute.jit
    def __call__(
        self,
        logits_ptr: cute.Pointer,
        bias_ptr: cute.Pointer,
        bias_vl_ptr: cute.Pointer,
        input_ids_ptr: cute.Pointer,
        ids_are_64bit: Int32,
        sentinel_lo: Int32,
        scale: Float32,
        is_padding_ptr: cute.Pointer,
        has_padding: Int32,
        x_ptr: cute.Pointer,
        topk_ids_ptr: cute.Pointer,
        topk_weights_ptr: cute.Pointer,
        x_quant_ptr: cute.Pointer,
        x_scale_ptr: cute.Pointer,
        permuted_ptr: cute.Pointer,
        record_ptr: cute.Pointer,
        rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        logits: cute.Tensor,
        bias: cute.Tensor,
        bias_vl: cute.Tensor,
        input_ids: cute.Tensor,
        ids_are_64bit: Int32,
        sentinel_lo: Int32,
        scale: Float32,
        is_padding: cute.Tensor,
        has_padding: Int32,
        x: cute.Tensor,
        topk_ids: cute.Tensor,
        topk_weights: cute.Tensor,
        x_quant: cute.Tensor,
        x_scale: cute.Tensor,
        permuted: cute.Tensor,
        record: cute.Tensor,
        rows: Int32,
    ) -> None: ...
    @cute.jit
    def select_and_route(
        self,
        logits: cute.Tensor,
        bias: cute.Tensor,
        bias_vl: cute.Tensor,
        input_ids: cute.Tensor,
        ids_are_64bit: Int32,
        sentinel_lo: Int32,
        scale: Float32,
        is_padding: cute.Tensor,
        has_padding: Int32,
        topk_ids: cute.Tensor,
        topk_weights: cute.Tensor,
        permuted: cute.Tensor,
        record: cute.Tensor,
        rows: Int32,
        rank: Int32,
        thread: Int32,
    ) -> None: ...
    image: bool
    max_rows: int
    selecting: int
    select_rows: int
    parts: int
    per_lane: int
    candidates: int
    levels: int
