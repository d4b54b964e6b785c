# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint64  # type: ignore[attr-defined, import-not-found, import-untyped]
EXPERTS: int
TOP_K: int
MAX_TOKENS: int
WARP: int
THREADS: int
EXPERTS_PER_LANE: int
WARPS: int
ROUTES: int
DIVISION_EPS: float
_DIVISION_EPS_F32: float
MAX_CTAS: int
META_PADDED_TOKENS: int
META_NUM_CTAS: int
META_EXPANDED_TO_PERMUTED: int
META_CTA_BATCH: int
META_CTA_LIMIT: int
META_PERMUTED_TO_TOKEN: int
MAX_TILE: int
def metadata_size(tile_n: int) -> int: ...
def _load_row(address: Int64) -> cute.Tensor: ...
def _select(cond: Any, if_value: Any, else_value: Any) -> Any: ...
def _sort_word(value: Float32, j: int) -> Uint64: ...
def _compare_exchange(c: list[Any], a: int, b: int) -> None: ...
_SORT8: tuple[tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int]]
class _RoutingKernel:
    def __init__(self, metadata: bool, renormalize: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        logits: cute.Tensor,
        bias: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        meta: cute.Tensor | None,
        scale: Float32,
        local_offset: Int32,
        num_local: Int32,
        tile: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def routing_shorttail_kernel(
        self,
        logits: cute.Tensor,
        bias: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        meta: cute.Tensor | None,
        scale: Float32,
        local_offset: Int32,
        num_local: Int32,
        tile: Int32,
    ) -> None: ...
    @cute.jit
    def route_row(
        self,
        logits: cute.Tensor,
        bias_row: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        scale: Float32,
        warp: Int32,
        lane: Int32,
    ) -> Int32: ...
    @cute.jit
    def write_expert_metadata(
        self,
        meta: cute.Tensor,
        tokens: cute.Tensor,
        cta_offset: cute.Tensor,
        warp_ctas: cute.Tensor,
        num_local: Int32,
        tile: Int32,
        expert: Int32,
        warp: Int32,
        lane: Int32,
    ) -> None: ...
    @cute.jit
    def write_route_metadata(
        self,
        meta: cute.Tensor,
        tokens: cute.Tensor,
        cta_offset: cute.Tensor,
        routes: cute.Tensor,
        local_offset: Int32,
        num_local: Int32,
        tile: Int32,
        num_tokens: Int32,
        route: Int32,
    ) -> None: ...
    metadata: bool
    renormalize: bool
def compile_routing(metadata: bool, renormalize: bool, options: str = '') -> Any: ...
@functools.cache
def compiled_routing(metadata: bool, renormalize: bool) -> Any: ...
def prepare(renormalize: bool = True) -> None: ...
def route(
    logits: torch.Tensor,
    bias: torch.Tensor,
    ids: torch.Tensor,
    weights: torch.Tensor,
    scale: float,
    renormalize: bool = True,
    metadata: torch.Tensor | None = None,
    local_expert_offset: int = 0,
    num_local_experts: int = 0,
    tile_n: int = 0,
) -> None: ...
