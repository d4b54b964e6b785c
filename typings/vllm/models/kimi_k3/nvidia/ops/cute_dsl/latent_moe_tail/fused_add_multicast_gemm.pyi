# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._C import device  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.fused_add_multicast_skinny_gemm import (
    FusedAddMulticastSkinnyGemmKernel,
)
def _as_cute(tensor: torch.Tensor, *, dynamic_m: bool = False) -> Any: ...
def validate_configuration(
    *,
    latent_dim: int,
    shard_dim: int,
    mma_tiler_mn: tuple[int, int],
    cluster_shape_mn: tuple[int, int],
    b_prime_stages: int,
) -> None: ...
@cute.jit
def _epilogue_tma_store_add_shared(
    gemm_kernel: Any,
    epi_tidx: cutlass.Int32,
    warp_idx: cutlass.Int32,
    tma_atom_c: cute.CopyAtom,
    tCtAcc_base: cute.Tensor,
    sC: cute.Tensor,
    tCgC_base: cute.Tensor,
    tCgShared_base: cute.Tensor,
    tCcC_base: cute.Tensor,
    mC_mnl: cute.Tensor,
    mShared_mnl: cute.Tensor,
    epi_tile: cute.Tile,
    num_tiles_executed: cutlass.Int32,
    mma_tile_coord_mnl: Any,
    acc_consumer_state: pipeline.PipelineState,
    acc_pipeline: pipeline.PipelineAsync,
    c_pipeline: pipeline.PipelineTmaStore,
) -> pipeline.PipelineState: ...
def _compute_stages(
    tiled_mma: cute.TiledMma,
    mma_tiler_mnk: tuple[int, int, int],
    a_dtype: Any,
    b_dtype: Any,
    c_dtype: Any,
    smem_capacity: int,
    c_smem_layout: Any,
) -> tuple[int, int, int]: ...
class FusedAddMulticastGemm:
    def __init__(
        self,
        mma_tiler_mn: tuple[int, int],
        cluster_shape_mn: tuple[int, int],
        b_prime_stages: int = 2,
    ) -> None: ...
    def _create_tiled_mma(self) -> Any: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        a: cute.Tensor,
        b: cute.Tensor,
        c: cute.Tensor,
        shared_shard: cute.Tensor,
        c_multicast_i64: cutlass.Int64,
        max_active_clusters: cutlass.Constexpr,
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
        c_smem_layout_staged: cute.Layout | cute.ComposedLayout,
        epi_tile: cute.Tile,
        tile_sched_params: utils.PersistentTileSchedulerParams,
        shared_shard: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def _gemm_device(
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
        c_smem_layout_staged: cute.Layout | cute.ComposedLayout,
        epi_tile: cute.Tile,
        tile_sched_params: utils.PersistentTileSchedulerParams,
        shared_shard: cute.Tensor,
    ) -> None: ...
    @staticmethod
    def _compute_grid(
        c: cute.Tensor,
        cta_tile_shape_mnk: tuple[int, int, int],
        cluster_shape_mn: tuple[int, int],
        max_active_clusters: cutlass.Constexpr,
    ) -> tuple[utils.PersistentTileSchedulerParams, tuple[int, int, int]]: ...
    @staticmethod
    def _compute_num_tmem_alloc_cols(
        tiled_mma: cute.TiledMma,
        mma_tiler: tuple[int, int, int],
        num_acc_stage: int,
        arch: str,
    ) -> int: ...
    acc_dtype: Any
    cluster_shape_mn: tuple[int, int]
    mma_tiler: tuple[int, int, int]
    b_prime_stages: int
    cta_group: Any
    epilogue_warp_id: tuple[int, int, int, int]
    mma_warp_id: int
    tma_warp_id: int
    threads_per_cta: int
    epilog_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    cta_tile_shape_mnk: tuple[Any, int, int]
    cluster_layout_vmnk: Any
    num_mcast_ctas_a: Any
    num_mcast_ctas_b: Any
    is_a_mcast: Any
    is_b_mcast: Any
    epi_tile: Any
    num_acc_stage: int
    num_ab_stage: int
    num_c_stage: int
    a_smem_layout_staged: Any
    b_smem_layout_staged: Any
    c_smem_layout_staged: Any
    num_tmem_alloc_cols: int
    a_dtype: type[cutlass.Numeric]
    b_dtype: type[cutlass.Numeric]
    c_dtype: type[cutlass.Numeric]
    a_major_mode: Any
    b_major_mode: Any
    c_layout: Any
    num_tma_load_bytes: Any
@cute.jit
def launch_kernel(
    gemm_op: cutlass.Constexpr,
    a: cute.Tensor,
    b: cute.Tensor,
    c: cute.Tensor,
    shared_shard: cute.Tensor,
    rows: cutlass.Int64,
    c_multicast_i64: cutlass.Int64,
    full_hidden_dim: cutlass.Constexpr,
    shard_dim: cutlass.Constexpr,
    max_active_clusters: cutlass.Constexpr,
    stream: cuda.CUstream,
) -> None: ...
_COMPILED: dict[tuple[object, ...], object]
def compile_kernel(
    mnkl: tuple[int, int, int, int],
    a: cute.Tensor,
    b: cute.Tensor,
    c: cute.Tensor,
    shared_shard: cute.Tensor,
    full_hidden_dim: int,
    shard_dim: int,
    mma_tiler_mn: tuple[int, int] = (64, 32),
    cluster_shape_mn: tuple[int, int] = (1, 8),
    max_active_clusters: cutlass.Constexpr = None,
    b_prime_stages: int = 2,
) -> Any: ...
class AdaptiveUpProjectionKernel:
    def __init__(
        self,
        *,
        group: dist.ProcessGroup,
        rank: int,
        tp_size: int,
        latent_dim: int,
        hidden_dim: int,
        max_m: int,
        skinny_max_m: int,
        mma_tiler_mn: tuple[int, int],
        cluster_shape_mn: tuple[int, int],
        b_prime_stages: int,
    ) -> None: ...
    def compile_dynamic(self) -> None: ...
    def compile_skinny(self, m: int) -> None: ...
    def ensure_compiled(self, m: int) -> None: ...
    def __call__(
        self,
        latent: torch.Tensor,
        weight: torch.Tensor,
        shared_shard: torch.Tensor,
    ) -> torch.Tensor: ...
    rank: int
    tp_size: int
    latent_dim: int
    hidden_dim: int
    shard_dim: int
    max_m: int
    skinny_max_m: int
    mma_tiler_mn: tuple[int, int]
    cluster_shape_mn: tuple[int, int]
    b_prime_stages: int
    _device: device
    _dynamic: Any | None
    _skinny_by_m: dict[int, FusedAddMulticastSkinnyGemmKernel]
    _mailbox: Tensor
    _mailbox_symm_mem: _SymmetricMemory
    _mailbox_multicast_ptr: int
    _max_active_clusters: Any
    _mailbox_c: Any
