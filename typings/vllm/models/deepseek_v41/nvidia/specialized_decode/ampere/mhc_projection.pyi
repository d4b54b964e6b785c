# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
ROWS: int
THREADS: int
WARPS: int
STEP: int
STAGES: int
SPLITS: int
WEIGHT_THREADS: int
class MhcProjection:
    def __init__(self, width: int, splits: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        x: cute.Pointer,
        fn: Int64,
        mixes: cute.Pointer,
        sqrsum: cute.Pointer,
        rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: cute.Pointer,
        fn: Int64,
        mixes: cute.Pointer,
        sqrsum: cute.Pointer,
        rows: Int32,
        x_layout: cute.ComposedLayout,
        w_layout: cute.ComposedLayout,
        load_x: cute.TiledCopy,
        store_w: cute.TiledCopy,
        tiled_mma: cute.TiledMma,
        Storage: cutlass.Constexpr,
    ) -> None: ...
    width: int
    splits: int
    steps: int
def supports(width: int) -> bool: ...
@cache
def _kernel(device_index: int, width: int) -> Any: ...
def mhc_projection(x: torch.Tensor, fn: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
