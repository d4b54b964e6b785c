# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
HC: int
MIXES: int
STATS: int
VEC: int
SLICE: int
ROW_GROUP: int
COEF_THREADS: int
COEF_WARPS: int
MIXES_PER_WARP: int
MAX_ROWS: int
MAX_ROW_GROUPS: int
MMA_SLICE: int
MMA_WARP_K: int
MMA_K_TILES: int
MMA_N_TILES: int
MMA_ROW_WORDS: int
MMA_ROW_THREADS: int
MMA_QUADS: int
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
@dsl_user_op
def load_words(address: Int64, count: int, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def load_weights4(address: Int64, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def load_weights2(address: Int64, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def mma_bf16(
    c: list[Any],
    a: list[Any],
    b: list[Any],
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def load_f32x4(address: Int64, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def store_words(address: Int64, words: list[Any], *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def load_f32(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def load_f32_shared_by_ctas(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def store_f32(address: Int64, value: Float32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def fence_gpu(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ticket(address: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def fma(a: Float32, b: Float32, c: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def pack_bf16x2(low: Float32, high: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@cute.jit
def bf16_low(word: Uint32) -> Float32: ...
@cute.jit
def bf16_high(word: Uint32) -> Float32: ...
def unpack(words: list[Any]) -> list[Any]: ...
def pack(values: list[Any]) -> list[Any]: ...
def rounded(values: list[Any]) -> tuple[list[Any], list[Any]]: ...
@cute.jit
def warp_sum(value: Float32, width: cutlass.Constexpr[int]) -> Float32: ...
@cute.jit
def transpose_sum(values: cute.Tensor, count: cutlass.Constexpr[int], lane: Int32) -> None: ...
@cute.jit
def column_sum(value: Float32) -> Float32: ...
@cute.jit
def sigmoid(x: Float32) -> Float32: ...
class PostCollapse:
    def __init__(self, hidden: int, has_post: bool, write_aux: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        rows: Int32,
        eps: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        eps: Float32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def load_row(
        self,
        residual: Int64,
        post: Int64,
        comb: Int64,
        pre: Int64,
        pre_stride: Int32,
        weight: Int64,
        row: Int32,
        tid: Int32,
    ) -> tuple[Any, ...]: ...
    @cute.jit
    def finish_row(
        self,
        xs: Any,
        loaded: tuple[Any, ...],
        residual_out: Int64,
        layer_input: Int64,
        aux: Int64,
        eps: Float32,
        sSums: cute.Tensor,
        row: Int32,
        tid: Int32,
    ) -> None: ...
    hidden: int
    threads: int
    warps: int
    has_post: bool
    write_aux: bool
class Coefficients:
    def __init__(self, hidden: int, streams: int, has_post: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        fn: Int64,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        fn: Int64,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def stage(
        self,
        sValues: cute.Tensor,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        local: Int32,
        row: Int32,
        lane: Int32,
        column: Int32,
    ) -> None: ...
    @cute.jit
    def stream_words(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        row: Int32,
        column: Int32,
    ) -> list[Any]: ...
    @cute.jit
    def accumulate(
        self,
        sValues: cute.Tensor,
        weights: cute.Tensor,
        acc: cute.Tensor,
        squares: cute.Tensor,
        local: cutlass.Constexpr[int],
        lane: Int32,
        warp: Int32,
    ) -> None: ...
    @cute.jit
    def accumulate_squares(
        self,
        squares: cute.Tensor,
        v: list[Any],
        local: cutlass.Constexpr[int],
    ) -> None: ...
    @cute.jit
    def publish(
        self,
        acc: cute.Tensor,
        squares: cute.Tensor,
        address: Int64,
        valid: Int32,
        lane: Int32,
        warp: Int32,
        mix0: Int32,
    ) -> None: ...
    @cute.jit
    def finish_group(
        self,
        sStats: cute.Tensor,
        partials: Int64,
        counter: Int64,
        tid: Int32,
        group: Int32,
        first: Int32,
        rows: Int32,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
    ) -> None: ...
    @cute.jit
    def gather(
        self,
        sStats: cute.Tensor,
        partials: Int64,
        pair: Int32,
        group: Int32,
        first: Int32,
        rows: Int32,
    ) -> None: ...
    @cute.jit
    def sum_partials(self, address: Int64) -> Float32: ...
    @cute.jit
    def finish(
        self,
        sStats: cute.Tensor,
        lane: Int32,
        warp: Int32,
        first: Int32,
        rows: Int32,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
    ) -> None: ...
    @cute.jit
    def store_pre_post(
        self,
        sStats: cute.Tensor,
        stats: Int32,
        e: Int32,
        row: Int32,
        inverse_rms: Float32,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        pre_out: Int64,
        pre_eps: Float32,
        post_mult: Float32,
    ) -> None: ...
    hidden: int
    streams: int
    has_post: bool
    ctas: int
    width: int
class CoefficientsMma(Coefficients):
    def __init__(self, hidden: int, has_post: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        fn: Int64,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: Int64,
        residual: Int64,
        post: Int64,
        comb: Int64,
        fn: Int64,
        scale: Int64,
        base: Int64,
        post_out: Int64,
        comb_out: Int64,
        pre_out: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        rms_eps: Float32,
        pre_eps: Float32,
        sinkhorn_eps: Float32,
        post_mult: Float32,
        iterations: Int32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
def _fake_stream() -> Any: ...
@cache
def _post_collapse_kernel(
    device_index: int,
    hidden: int,
    has_post: bool,
    write_aux: bool,
) -> Any: ...
@cache
def _coefficients_kernel(device_index: int, hidden: int, streams: int, has_post: bool) -> Any: ...
@cache
def _coefficients_mma_kernel(device_index: int, hidden: int, has_post: bool) -> Any: ...
def _address(tensor: torch.Tensor | None) -> Int64: ...
@cache
def _counters(device_index: int) -> torch.Tensor: ...
@cache
def _select_first_stream(device_index: int) -> torch.Tensor: ...
def _uses_mma(streams: int, hidden: int) -> bool: ...
def supports(rows: int, hidden: int, hc_mult: int) -> bool: ...
def prepare(device_index: int, hidden: int) -> None: ...
def mhc_post_collapse(
    x: torch.Tensor | None,
    residual: torch.Tensor,
    post_mix: torch.Tensor | None,
    comb_mix: torch.Tensor | None,
    pre_mix: torch.Tensor | None,
    norm_weight: torch.Tensor,
    norm_eps: float,
    write_aux: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def mhc_coefficients(
    x: torch.Tensor | None,
    residual: torch.Tensor,
    post_mix: torch.Tensor | None,
    comb_mix: torch.Tensor | None,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    *,
    stream: torch.cuda.Stream | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def mhc_post_pre(
    x: torch.Tensor,
    residual: torch.Tensor,
    post_mix: torch.Tensor,
    comb_mix: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None,
    norm_weight: torch.Tensor,
    norm_eps: float,
    capture_aux: bool = False,
    *,
    stream: torch.cuda.Stream | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def mhc_pre(
    residual: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None,
    x: torch.Tensor | None,
    norm_weight: torch.Tensor,
    norm_eps: float,
    *,
    stream: torch.cuda.Stream | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
