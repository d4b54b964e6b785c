# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
def get_mla_decode_arch(compute_capability: tuple[int, int]) -> str: ...
def select_mla_decode_tilers(
    num_heads: int,
    seq_len_q: int,
    *,
    is_fp8: bool,
    compute_capability: tuple[int, int],
) -> tuple[tuple[int, int], tuple[int, int]]: ...
def compute_q_tile_layout(num_heads: int, seq_len_q: int, m_tile: int) -> tuple[int, int, int]: ...
def get_mla_decode_fold_sq_factor(num_heads: int, seq_len_q: int, mma_m_tile: int = 128) -> int: ...
class MLAStaticTileSchedulerParams:
    def __init__(
        self,
        is_persistent: bool,
        problem_shape_b: cute.Int32,
        problem_shape_s: cute.Int32,
        cluster_shape_mnk: cute.Shape,
        split_kv: cutlass.Int32,
        *,
        problem_shape_b_fdd: cute.FastDivmodDivisorV2 = None,
        problem_shape_s_fdd: cute.FastDivmodDivisorV2 = None,
        split_kv_fdd: cute.FastDivmodDivisorV2 = None,
        loc: Any = None,
        ip: Any = None,
    ) -> None: ...
    def __extract_mlir_values__(self) -> Any: ...
    def __new_from_mlir_values__(self, values: Any) -> MLAStaticTileSchedulerParams: ...
    is_persistent: bool
    problem_shape_b: cute.Int32
    problem_shape_s: cute.Int32
    problem_shape_b_fdd: cute.FastDivmodDivisorV2
    problem_shape_s_fdd: cute.FastDivmodDivisorV2
    cluster_shape_mnk: cute.Shape
    split_kv: cutlass.Int32
    split_kv_fdd: cute.FastDivmodDivisorV2
    loc: Any
    ip: Any
def create_mla_static_tile_scheduler_params(
    is_persistent: bool,
    problem_shape_b: cute.Int32,
    problem_shape_s: cute.Int32,
    cluster_shape_mnk: cute.Shape,
    split_kv: cutlass.Int32,
) -> MLAStaticTileSchedulerParams: ...
class WorkTileInfo:
    def __init__(self, blk_coord: cute.Coord, is_valid: bool) -> None: ...
    def __extract_mlir_values__(self) -> Any: ...
    def __new_from_mlir_values__(self, values: Any) -> WorkTileInfo: ...
    @property
    def is_valid_tile(self) -> cutlass.Boolean: ...
    @property
    def tile_idx(self) -> cute.Coord: ...
    blk_coord: cute.Coord
    is_valid: Any
class MLAStaticTileScheduler:
    def __init__(
        self,
        params: MLAStaticTileSchedulerParams,
        current_work_linear_idx: cutlass.Int32,
        blk_coord: cute.Coord,
        grid_shape: cute.Shape,
        *,
        is_valid: bool = True,
        loc: Any = None,
        ip: Any = None,
    ) -> None: ...
    @staticmethod
    def get_grid_shape(
        params: MLAStaticTileSchedulerParams,
        max_active_clusters: int,
        *,
        loc: Any = None,
        ip: Any = None,
    ) -> cute.Shape: ...
    def get_current_work(self, *, loc: Any = None, ip: Any = None) -> WorkTileInfo: ...
    def initial_work_tile_info(self, *, loc: Any = None, ip: Any = None) -> WorkTileInfo: ...
    def advance_to_next_work(
        self,
        *,
        advance_count: Any = 1,
        loc: Any = None,
        ip: Any = None,
    ) -> None: ...
    def __extract_mlir_values__(self) -> Any: ...
    def __new_from_mlir_values__(self, values: Any) -> MLAStaticTileScheduler: ...
    params: MLAStaticTileSchedulerParams
    blk_coord: cute.Coord
    grid_shape: cute.Shape
    current_work_linear_idx: cutlass.Int32
    persistent_blk_layout: Any
    num_blocks: Any
    num_persistent_sm: Any
    is_valid: bool
    loc: Any
    ip: Any
def create_mla_static_tile_scheduler(
    params: MLAStaticTileSchedulerParams,
    blk_coord: cute.Coord,
    grid_shape: cute.Shape,
) -> MLAStaticTileScheduler: ...
class MLAWorkListTileScheduler:
    def __init__(
        self,
        params: MLAStaticTileSchedulerParams,
        work_list: cute.Tensor,
        current_work_linear_idx: cutlass.Int32,
        num_ctas: cutlass.Int32,
    ) -> None: ...
    def get_current_work(self, *, loc: Any = None, ip: Any = None) -> WorkTileInfo: ...
    def initial_work_tile_info(self, *, loc: Any = None, ip: Any = None) -> WorkTileInfo: ...
    def advance_to_next_work(
        self,
        *,
        advance_count: Any = 1,
        loc: Any = None,
        ip: Any = None,
    ) -> None: ...
    def __extract_mlir_values__(self) -> Any: ...
    def __new_from_mlir_values__(self, values: Any) -> MLAWorkListTileScheduler: ...
    params: MLAStaticTileSchedulerParams
    work_list: cute.Tensor
    current_work_linear_idx: cutlass.Int32
    num_ctas: cutlass.Int32
LOG2_E: float
MAX_SPLITS: int
def ceil_div(a: int, b: int) -> int: ...
