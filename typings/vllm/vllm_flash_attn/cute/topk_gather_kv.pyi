# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Type, Optional
from dataclasses import dataclass
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Boolean  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute import FastDivmodDivisorV2  # type: ignore[attr-defined, import-not-found, import-untyped]
from quack.cute_dsl_utils import ParamsBase  # type: ignore[attr-defined, import-not-found, import-untyped]
@dataclass
class CpasyncGatherKVManager(ParamsBase):
    mIndexTopk: cute.Tensor
    sBitmask: Optional[cute.Tensor]
    cta_rank_in_cluster: Int32
    thread_idx: Int32
    warp_idx: Int32
    topk_length: Int32
    seqlen_k_limit: Int32
    tile_n: Int32
    num_threads: cutlass.Constexpr[Int32]
    hdim: cutlass.Constexpr[Int32]
    hdim_v: cutlass.Constexpr[Int32]
    num_hdimv_splits: cutlass.Constexpr[Int32]
    cta_group_size: cutlass.Constexpr[Int32]
    gmem_threads_per_row: cutlass.Constexpr[Int32]
    topk_indices_per_thread: Int32
    async_copy_elems: Int32
    gmem_tiled_copy_KV: cute.TiledCopy
    gmem_thr_copy_KV: cute.TiledCopy
    rTopk: cute.Tensor
    rTopkHalf: cute.Tensor
    rTopk_NonInterleaved: cute.Tensor
    pipeline_bitmask: Optional[pipeline.PipelineAsync]
    cpasync_barrier: Optional[pipeline.NamedBarrier]
    disable_bitmask: cutlass.Constexpr[Boolean]
    @staticmethod
    def create(
        mIndexTopk: cute.Tensor,
        cta_rank_in_cluster: Int32,
        thread_idx: Int32,
        warp_idx: Int32,
        topk_length: Int32,
        seqlen_k_limit: Int32,
        tile_n: cutlass.Constexpr[Int32],
        hdim: cutlass.Constexpr[Int32],
        hdim_v: cutlass.Constexpr[Int32],
        num_hdimv_splits: cutlass.Constexpr[Int32],
        num_threads: cutlass.Constexpr[Int32],
        dtype: Type[cutlass.Numeric],
        cta_group_size: cutlass.Constexpr[Int32],
        cpasync_barrier: Optional[pipeline.NamedBarrier] = None,
        disable_bitmask: cutlass.Constexpr[Boolean] = False,
        sBitmask: Optional[cute.Tensor] = None,
        pipeline_bitmask: Optional[pipeline.PipelineAsync] = None,
    ) -> CpasyncGatherKVManager: ...
    @cute.jit
    def load_index_topk(self, n_block: Int32, transpose: bool) -> None: ...
    @cute.jit
    def compute_bitmask(self, producer_state_bitmask: Any) -> Any: ...
    @cute.jit
    def compute_X_ptr(
        self,
        mX: cute.Tensor,
        transpose: bool,
        d_offset: int = 0,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def load_X(
        self,
        mX: cute.Tensor,
        sX: cute.Tensor,
        transpose: bool,
        K_or_V: str,
        d_offset: int = 0,
    ) -> None: ...
@dataclass
class CpasyncGatherKVManagerH64(ParamsBase):
    mIndexTopk: cute.Tensor
    sBitmask: Optional[cute.Tensor]
    thread_idx: Int32
    warp_idx: Int32
    seqlen_k_limit: Int32
    tile_n: cutlass.Constexpr[int]
    num_threads: cutlass.Constexpr[int]
    hdim: cutlass.Constexpr[int]
    hdim_v: cutlass.Constexpr[int]
    gmem_threads_per_row: cutlass.Constexpr[int]
    async_copy_elems: cutlass.Constexpr[int]
    gmem_tiled_copy_KV: cute.TiledCopy
    gmem_thr_copy_KV: cute.TiledCopy
    rTopk: cute.Tensor
    rTopk_NonInterleaved: cute.Tensor
    pipeline_bitmask: Optional[pipeline.PipelineAsync]
    cpasync_barrier: Optional[pipeline.NamedBarrier]
    disable_bitmask: cutlass.Constexpr[Boolean]
    page_size_divmod: Optional[FastDivmodDivisorV2] = None
    mPageTable: Optional[cute.Tensor] = None
    rPageOff: Optional[cute.Tensor] = None
    @staticmethod
    def create(
        mIndexTopk: Optional[cute.Tensor],
        thread_idx: Int32,
        warp_idx: Int32,
        seqlen_k_limit: Int32,
        tile_n: cutlass.Constexpr[int],
        hdim: cutlass.Constexpr[int],
        hdim_v: cutlass.Constexpr[int],
        num_threads: cutlass.Constexpr[int],
        dtype: Type[cutlass.Numeric],
        cpasync_barrier: Optional[pipeline.NamedBarrier] = None,
        disable_bitmask: cutlass.Constexpr[Boolean] = False,
        sBitmask: Optional[cute.Tensor] = None,
        pipeline_bitmask: Optional[pipeline.PipelineAsync] = None,
        page_size_divmod: Optional[FastDivmodDivisorV2] = None,
        mPageTable: Optional[cute.Tensor] = None,
    ) -> CpasyncGatherKVManagerH64: ...
    @cute.jit
    def load_index_paged(self, n_block: Int32, buf: cutlass.Constexpr[int]) -> None: ...
    @cute.jit
    def load_index_topk(self, n_block: Int32, buf: cutlass.Constexpr[int]) -> None: ...
    @cute.jit
    def compute_bitmask(self, producer_state_bitmask: Any, buf: cutlass.Constexpr[int]) -> Any: ...
    @cute.jit
    def load_X(
        self,
        mX: cute.Tensor,
        sX: cute.Tensor,
        K_or_V: str,
        buf: cutlass.Constexpr[int],
        col_blocks: Optional[tuple[Any, ...]] = None,
        identity_rows: cutlass.Constexpr[bool] = False,
        num_valid_rows: Optional[Int32] = None,
    ) -> None: ...
