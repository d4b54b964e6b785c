# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
TILE_ROWS: int
GROUP: int
BLOCK_BYTES: int
LANE_BYTES: int
X_TILE: int
MAX_ROWS: int
MAX_SCALE_CODE: int
COUNTERS: int
WEIGHT_COPY: str
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
def _words(loaded: Any, count: int, kind: Any, wrap: Any, loc: Any, ip: Any) -> list[Any]: ...
@dsl_user_op
def copy_async_weights(
    shared: Int32,
    address: Int64,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def copy_async_word(shared: Int32, address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def load_shared_word(shared: Int32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def copy_async(
    shared: Int32,
    address: Int64,
    size: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def load_shared(shared: Int32, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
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
def load_partials(address: Int64, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def store_partials(
    address: Int64,
    values: list[Any],
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_pair(
    address: Int64,
    low: Uint32,
    high: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@cute.jit
def decode_pairs(word: Uint32, scale: Uint32) -> tuple[Any, ...]: ...
@dataclass(frozen=True)
class GemvConfig:
    warps_n: int
    warps_k: int
    groups: int
    def splits(self, k: int) -> int: ...
class Mxfp8Gemv:
    def __init__(self, n: int, k: int, x_tiles: int, config: GemvConfig) -> None: ...
    def smem_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        weight: Int64,
        scales: Int64,
        x: Int64,
        y: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        x_stride: Int32,
        y_stride: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        weight: Int64,
        scales: Int64,
        x: Int64,
        y: Int64,
        partials: Int64,
        counters: Int64,
        rows: Int32,
        x_stride: Int32,
        y_stride: Int32,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    n: int
    k: int
    x_tiles: int
    warps_n: int
    warps_k: int
    groups: int
    cta_groups: int
    splits: int
    row_blocks: int
    threads: int
    cta_rows: int
    cta_cols: int
    x_rows: int
    row_words: int
    x_words: int
    w_words: int
    scale_rows: int
    red_stride: int
    buf_words: int
def pack_weight(
    weight: torch.Tensor,
    scales: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@cache
def _device_limits(device_index: int) -> tuple[int, int]: ...
X_COST: float
SPLIT_COST: int
BLOCK_COST: int
MAX_SPLIT_READ: int
@cache
def default_config(n: int, k: int, rows: int, device: torch.device) -> GemvConfig: ...
@cache
def _kernel(device_index: int, n: int, k: int, x_tiles: int, config: GemvConfig) -> Any: ...
@cache
def _counters(device_index: int) -> torch.Tensor: ...
def mxfp8_gemv(
    x: torch.Tensor,
    weight: torch.Tensor,
    scales: torch.Tensor,
    out: torch.Tensor | None = None,
    config: GemvConfig | None = None,
    counters: torch.Tensor | None = None,
) -> torch.Tensor: ...
