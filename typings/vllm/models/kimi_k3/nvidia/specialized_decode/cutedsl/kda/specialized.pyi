# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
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
def load_shared_u32x2(pointer: Any) -> Any: ...
@asm()
def sync_threads(barrier_id: Any, count: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm((Float32, Float32), pure=True)
def add2(a: Any, b: Any) -> tuple[Any, str, Any]: ...
def pair_total(acc: Any) -> Any: ...
@asm()
def fence_async_shared() -> tuple[str, str, Any]: ...
@asm()
def store_bulk(dst: Any, src: Any, size: Any) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
@asm()
def wait_bulk_reads() -> tuple[str, str, Any]: ...
@asm()
def set_max_registers(count: Any, *, increase: Any) -> tuple[str, str, Any]: ...
def operand_bytes(tokens: Any) -> Any: ...
def staging_bytes(tokens: Any, conv_dim_first: Any, window: Any, conv_size: Any) -> Any: ...
def shared_bytes(tokens: Any, conv_dim_first: Any, window: Any, conv_size: Any) -> Any: ...
class KdaWS:
    def __init__(
        self,
        heads: Any,
        tokens: Any,
        record: Any,
        gate_mode: Any,
        has_bias: Any,
        conv_dim_first: Any,
        window: Any,
        ctas: Any,
    ) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.jit
    def item_slots(self, args: Any, item: Any) -> tuple[Any, Any, Any, Any, Any]: ...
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
    def block_sums(self, values: Any, sums: Any, p: Any, count: cutlass.Constexpr) -> None: ...
    @staticmethod
    def quad_sum(r: Any) -> Any: ...
    @cute.jit
    def silu(self, value: Any) -> Any: ...
    @cute.jit
    def decay(self, a: Any, raw_g: Any, dt: Any, lower_bound: Any) -> Any: ...
    @cute.jit
    def row_sum(self, partials: Any, lane_in: Any) -> Any: ...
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
        count: Any,
        page: Any,
        ops: Any,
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
        count: Any,
        page: Any,
        staging: Any,
        ops: Any,
        state_full: Any,
        state_empty: Any,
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
    record: Any
    gate_mode: Any
    has_bias: Any
    conv_dim_first: Any
    window: Any
    ctas: Any
SCAN_REGISTERS: int
PREP_REGISTERS: int
