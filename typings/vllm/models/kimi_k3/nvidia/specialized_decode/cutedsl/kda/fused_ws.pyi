# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
K: int
GROUP_THREADS: int
PREP_THREADS: int
THREADS: int
ROWS: int
LANES: int
CHUNKS: int
PAGE_BYTES: int
COPY_BYTES: int
SMEM_LIMIT: int
META: int
def load_shared_f32x4(pointer: Any) -> Any: ...
def operand_bytes(tokens: Any, rq: Any) -> Any: ...
def staging_bytes(
    tokens: Any,
    rq: Any,
    conv_dim_first: Any,
    window: Any,
    conv_size: Any,
) -> Any: ...
def shared_bytes(tokens: Any, rq: Any, conv_dim_first: Any, window: Any, conv_size: Any) -> Any: ...
class KdaFusedWS:
    strided: bool = ...
    registers: tuple[int, int] = ...
    def __init__(
        self,
        heads: Any,
        tokens: Any,
        gate_mode: Any,
        has_bias: Any,
        conv_dim_first: Any,
        window: Any,
        ctas: Any,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def item_info(self, args: Any, item: Any) -> tuple[Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def stage_conv(
        self,
        args: Any,
        convs: Any,
        p: Any,
        head: Any,
        conv_slot: Any,
        offset: Any,
    ) -> None: ...
    @cute.jit
    def stage_rows(
        self,
        args: Any,
        xs: Any,
        gs: Any,
        fas: Any,
        p: Any,
        head: Any,
        request: Any,
    ) -> None: ...
    @cute.jit
    def stage_records(self, args: Any, kgs: Any, us: Any, p: Any, head: Any, rec: Any) -> None: ...
    @cute.jit
    def stage(self, args: Any, staging: Any, p: Any, item: Any) -> None: ...
    @cute.jit
    def block_sums(self, values: Any, sums: Any, p: Any, count: cutlass.Constexpr) -> None: ...
    @staticmethod
    def quad_sum(r: Any) -> Any: ...
    @cute.jit
    def silu(self, value: Any) -> Any: ...
    @cute.jit
    def decay(self, a: Any, raw_g: Any, dt: Any, lower_bound: Any) -> Any: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def load_page(self, args: Any, page: Any, item: Any, state_full: Any) -> None: ...
    @cute.jit
    def scan(
        self,
        args: Any,
        t_g: Any,
        first: Any,
        stride: Any,
        count: Any,
        page: Any,
        ops: Any,
        dots: Any,
        out_sums: Any,
        state_full: Any,
        state_empty: Any,
        ops_full: Any,
        done: Any,
    ) -> None: ...
    @cute.jit
    def prep(
        self,
        args: Any,
        w: Any,
        p: Any,
        first: Any,
        stride: Any,
        count: Any,
        staging: Any,
        ops: Any,
        ops_full: Any,
        done: Any,
    ) -> None: ...
    @cute.jit
    def epilogue(
        self,
        args: Any,
        t_g: Any,
        j: Any,
        b: Any,
        head: Any,
        token: Any,
        o_s: Any,
        g_s: Any,
        out_sums: Any,
        nw: Any,
    ) -> None: ...
    heads: Any
    tokens: Any
    gate_mode: Any
    has_bias: Any
    conv_dim_first: Any
    window: Any
    ctas: Any
SCAN_REGISTERS: int
PREP_REGISTERS: int
