# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.common.primitives import asm
FP4_ENTRY: int
FP4_SCALES: int
FP4_WEIGHT: Any
def is_fp4_cache(cache: Any) -> bool: ...
def fp4_query_views(q_rows: torch.Tensor, rows: int) -> tuple[Tensor, Tensor]: ...
@asm((Float32, Uint32), pure=True)
def mxfp4_scale(amax: Float32) -> tuple[str, str, tuple[Float32,]]: ...
@asm(Uint32, pure=True)
def e2m1x2(low: Float32, high: Float32) -> tuple[str, str, tuple[Float32, Float32]]: ...
@asm()
def store_b16(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm()
def store_b8(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@cute.jit
def group_max(value: Float32, lanes: cutlass.Constexpr[int]) -> Any: ...
@cute.jit
def gather_bytes(byte: Uint32, lane: Any, stride: cutlass.Constexpr[int]) -> Uint32: ...
@cute.jit
def half_warp_sum(value: Float32) -> Any: ...
class DsaIndex:
    def __init__(self, key: int, weight: int, mx: bool = False) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.jit
    def fp8_query(
        self,
        projected: Any,
        iq: Any,
        q_out: Any,
        w_out: Any,
        token: Any,
        warp: Any,
        lane: Any,
    ) -> None: ...
    key: int
    weight: int
    mx: bool
@cute.jit
def quantize_fp4_query(
    values: Any,
    per_lane: cutlass.Constexpr[int],
    row: Any,
    head: Any,
    part: Any,
    lane: Any,
) -> None: ...
@cute.jit
def insert_key(
    projected: Any,
    key: cutlass.Constexpr[int],
    norm_w: Any,
    norm_b: Any,
    cache: Any,
    slots: Any,
    token: Any,
    eps: Any,
    mx: cutlass.Constexpr[bool],
    lane: Any,
) -> None: ...
@cute.jit
def insert_fp4_key(normed: Any, amax: Any, cache: Any, slot: Any, lane: Any) -> None: ...
@cute.jit
def insert_fp8_key(
    normed: Any,
    amax: Any,
    cache: Any,
    slot: Any,
    lane: Any,
    mx: cutlass.Constexpr[bool],
) -> None: ...
HEADS: int
DIM: int
