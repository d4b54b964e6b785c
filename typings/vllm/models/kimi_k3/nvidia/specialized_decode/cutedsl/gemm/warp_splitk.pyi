# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import dataclasses
import functools
import cuda.bindings.driver as _cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
_MMA_SHAPE: tuple[int, int, int]
_COMPUTE_WARPS: int
_A_LOADER_WARPS: int
_A_LOADER_THREADS: int
_MAX_M: int
_MAX_STAGES: int
_MAX_K_TILES: int
_SUPPORTED_OUTPUT_TILES: tuple[int, int]
_SUPPORTED_TOKEN_TILES: tuple[int, int, int]
_SUPPORTED_K_TILES: tuple[int, int]
_SUPPORTED_B_LOADER_WARPS: tuple[int, int]
_SMEM_CAPACITY: Any
_CTA_RESERVED_SMEM: int
_SM_SMEM_BYTES: Any
_MAILBOX_GROUP_VALUES: int
_MAILBOX_PADDED_GROUP_VALUES: int
def _partial_offset(feature: Any, token: Any, token_tile: int) -> Any: ...
def _a_fragment_offset(
    lane: Any,
    compute_warp: Any,
    m_iter: Any,
    phase: Any,
    k_tile: Any,
) -> Any: ...
def _b_pair_offset(
    lane: Any,
    compute_warp: Any,
    n_iter: Any,
    pair: Any,
    token_tile: Any,
    k_tile: Any,
) -> Any: ...
@dsl_user_op
def _ldmatrix_x4(smem: Any, offset: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _l2_policy_evict_first(*, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _cp_async_16_with_policy(
    dst: Any,
    src: Any,
    policy: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _issue_weight_tile(
    smem: Any,
    weight: Any,
    tidx: Any,
    output_tile_idx: Any,
    k_tile: Any,
    stage: Any,
    policy: Any,
    output_tile: Any,
    k_tile_size: Any,
    with_policy: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dataclasses.dataclass(frozen=True, slots=True)
class WarpSplitKTactic:
    output_tile: int
    token_tile: int
    k_tile: int
    stages: int
    b_loader_warps: int
def _align_up(value: int, alignment: int) -> int: ...
def _smem_bytes(tactic: WarpSplitKTactic) -> int: ...
def _make_smem_layout(dtype: Any, rows: int, cols: int, stages: int) -> Any: ...
class CpAsyncWarpSplitKKernel:
    def __init__(self, tactic: WarpSplitKTactic, use_pdl: bool, has_bias: bool) -> None: ...
    @cute.experimental.jit
    def __call__(
        self,
        weight: Any,
        activation: Any,
        bias: Any,
        output: Any,
        stream: _cuda.CUstream,
    ) -> None: ...
    @cute.experimental.kernel
    def kernel(
        self,
        weight: cute.Tensor,
        activation: cute.Tensor,
        bias: cute.Tensor,
        output: cute.Tensor,
        sA_layout: cute.ComposedLayout,
        sB_layout: cute.ComposedLayout,
        tiled_mma: cute.TiledMma,
    ) -> None: ...
    output_tile: int
    token_tile: int
    k_tile: int
    stages: int
    b_loader_warps: int
    compute_warp_base: int
    threads: int
    load_threads: int
    use_pdl: bool
    has_bias: bool
    smem_bytes: int
def _view(tensor: Any, *, dynamic_m: Any = False) -> Any: ...
def check_tactic(tactic: WarpSplitKTactic, n: int, k: int) -> None: ...
@functools.cache
def compile_warp_splitk(device_index: int, n: int, k: int, tactic: WarpSplitKTactic) -> Any: ...
class PreparedWarpSplitK:
    def __init__(self, weight: Any, tactics: Any) -> None: ...
    def run(self, x: Any, out: Any) -> Any: ...
    weight: Any
    tactics: dict[Any, Any]
    codes: dict[Any, Any]
    weight_view: Any
