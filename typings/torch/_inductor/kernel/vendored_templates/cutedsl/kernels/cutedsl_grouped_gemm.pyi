# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from argparse import ArgumentParser, Namespace
from typing import Any, List, Type, Union
import torch
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
class GroupedGemmKernel:
    def __init__(
        self,
        acc_dtype: type[cutlass.Numeric],
        use_2cta_instrs: bool,
        mma_tiler_mn: tuple[int, int],
        cluster_shape_mn: tuple[int, int],
        tensormap_update_mode: utils.TensorMapUpdateMode = ...,
    ) -> None: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        initial_a: cute.Tensor,
        initial_b: cute.Tensor,
        initial_c: cute.Tensor,
        group_count: cutlass.Constexpr[int],
        problem_shape_mnkl: cute.Tensor,
        strides_abc: cute.Tensor,
        tensor_address_abc: cute.Tensor,
        total_num_clusters: cutlass.Constexpr[int],
        tensormap_cute_tensor: cute.Tensor,
        max_active_clusters: cutlass.Constexpr[int],
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma: cute.TiledMma,
        tma_atom_a: cute.CopyAtom,
        mA_mkl: cute.Tensor,
        tma_atom_b: cute.CopyAtom,
        mB_nkl: cute.Tensor,
        tma_atom_c: cute.CopyAtom,
        mC_mnl: cute.Tensor,
        cluster_layout_vmnk: cute.Layout,
        a_smem_layout_staged: cute.ComposedLayout,
        b_smem_layout_staged: cute.ComposedLayout,
        epi_smem_layout_staged: Union[cute.Layout, cute.ComposedLayout],
        epi_tile: cute.Tile,
        tile_sched_params: utils.PersistentTileSchedulerParams,
        group_count: cutlass.Constexpr[int],
        problem_sizes_mnkl: cute.Tensor,
        strides_abc: cute.Tensor,
        ptrs_abc: cute.Tensor,
        tensormaps: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def make_tensor_for_tensormap_update(
        self,
        group_idx: cutlass.Int32,
        dtype: Type[cutlass.Numeric],
        problem_shape_mnk: tuple[cutlass.Int32, cutlass.Int32, cutlass.Int32],
        strides_abc: cute.Tensor,
        tensor_address_abc: cute.Tensor,
        tensor_index: int,
    ) -> Any: ...
    def epilog_tmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        tAcc: cute.Tensor,
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        use_2cta_instrs: Union[cutlass.Boolean, bool],
    ) -> tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilog_smem_copy_and_partition(
        self,
        tiled_copy_t2r: cute.TiledCopy,
        tTR_rC: cute.Tensor,
        tidx: cutlass.Int32,
        sC: cute.Tensor,
    ) -> tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilog_gmem_copy_and_partition(
        self,
        tma_atom_c: cute.CopyAtom,
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        sC: cute.Tensor,
    ) -> tuple[cute.CopyAtom, cute.Tensor, cute.Tensor]: ...
    @staticmethod
    def _compute_stages(
        tiled_mma: cute.TiledMma,
        mma_tiler_mnk: tuple[int, int, int],
        a_dtype: type[cutlass.Numeric],
        b_dtype: type[cutlass.Numeric],
        epi_tile: cute.Tile,
        c_dtype: type[cutlass.Numeric],
        c_layout: utils.LayoutEnum,
        smem_capacity: int,
        occupancy: int,
    ) -> tuple[int, int, int]: ...
    @staticmethod
    def _compute_grid(
        total_num_clusters: int,
        cluster_shape_mn: tuple[int, int],
        max_active_clusters: cutlass.Constexpr[int],
    ) -> tuple[utils.PersistentTileSchedulerParams, tuple[int, int, int]]: ...
    @staticmethod
    def _get_mbar_smem_bytes(**kwargs_stages: int) -> int: ...
    @staticmethod
    def _get_tensormap_smem_bytes(tensormap_update_mode: utils.TensorMapUpdateMode) -> int: ...
    @staticmethod
    def _compute_num_tmem_alloc_cols(
        tiled_mma: cute.TiledMma,
        mma_tiler: tuple[int, int, int],
        num_acc_stage: int,
    ) -> int: ...
    reserved_smem_bytes: int = ...
    bytes_per_tensormap: int = ...
    num_tensormaps: int = ...
    tensor_memory_management_bytes: int = ...
    acc_dtype: Type[cutlass.Numeric]
    use_2cta_instrs: bool
    cluster_shape_mn: tuple[int, int]
    mma_tiler: tuple[int, int, int]
    cta_group: Any
    tensormap_update_mode: utils.TensorMapUpdateMode
    delegate_tensormap_ab_init: Any
    num_mcast_ctas_a: int
    num_mcast_ctas_b: int
    is_a_mcast: bool
    is_b_mcast: bool
    occupancy: int
    epilog_warp_id: tuple[int, int, int, int]
    mma_warp_id: int
    tma_warp_id: int
    threads_per_cta: int
    epilog_sync_barrier: Any
    tmem_alloc_barrier: Any
    tensormap_ab_init_barrier: Any
    smem_capacity: Any
    num_tma_load_bytes: int
    cta_tile_shape_mnk: tuple[Any, int, int]
    cluster_tile_shape_mnk: tuple[int | Any, ...]
    cluster_layout_vmnk: Any
    epi_tile: Any
    num_acc_stage: int
    num_ab_stage: int
    num_epi_stage: int
    a_smem_layout_staged: Any
    b_smem_layout_staged: Any
    epi_smem_layout_staged: Any
    num_tmem_alloc_cols: int
    a_dtype: Any
    b_dtype: Any
    c_dtype: Any
    a_major_mode: Any
    b_major_mode: Any
    c_layout: Any
    tile_sched_params: Any
    buffer_align_bytes: int
    size_tensormap_in_i64: int
    shared_storage: type[Any]
def create_tensor_and_stride(
    l: int,
    mode0: int,
    mode1: int,
    is_mode0_major: bool,
    dtype: type[cutlass.Numeric],
    is_dynamic_layout: bool = True,
    torch_tensor_cpu: torch.Tensor = None,  # type: ignore[assignment]
) -> tuple[int, torch.Tensor, cute.Tensor, torch.Tensor, tuple[int, int]]: ...
def create_tensors_for_all_groups(
    problem_sizes_mnkl: List[tuple[int, int, int, int]],
    ab_dtype: Type[cutlass.Numeric],
    c_dtype: Type[cutlass.Numeric],
    a_major: str,
    b_major: str,
    c_major: str,
    torch_fp32_tensors_abc: List[List[torch.Tensor]] = None,  # type: ignore[assignment]
) -> tuple[List[List[int]], List[List[torch.Tensor]], List[tuple[Any, ...]], List[List[tuple[Any, ...]]], List[List[torch.Tensor]]]: ...
def run(
    num_groups: int,
    problem_sizes_mnkl: tuple[int, int, int, int],
    host_problem_shape_available: bool,
    ab_dtype: Type[cutlass.Numeric],
    c_dtype: Type[cutlass.Numeric],
    acc_dtype: Type[cutlass.Numeric],
    a_major: str,
    b_major: str,
    c_major: str,
    mma_tiler_mn: tuple[int, int],
    cluster_shape_mn: tuple[int, int],
    use_2cta_instrs: bool,
    tensormap_update_mode: utils.TensorMapUpdateMode,
    tolerance: float,
    warmup_iterations: int,
    iterations: int,
    skip_ref_check: bool,
    use_cold_l2: bool = False,
    **kwargs: Any,
) -> Any: ...
def parse_comma_separated_ints(s: str) -> tuple[int, ...]: ...
def parse_comma_separated_tuples(s: str) -> List[tuple[int, ...]]: ...
parser: ArgumentParser
args: Namespace
tensormap_update_mode = utils.TensorMapUpdateMode.GMEM
_: Any
l: Any
