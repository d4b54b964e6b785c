# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal, Tuple, Optional, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute import FastDivmodDivisorV2  # type: ignore[attr-defined, import-not-found, import-untyped]
class SchedulerMetadataTensorsTorch(NamedTuple):
    num_m_blocks_ptr: Optional[torch.Tensor]
    num_splits_dynamic_ptr: Optional[torch.Tensor]
    virtual_batch_idx_ptr: Optional[torch.Tensor]
    num_nheads_in_l2_ptr: Optional[torch.Tensor]
    tile_count_semaphore: Optional[torch.Tensor]
    cu_total_m_blocks: Optional[torch.Tensor] = None
    cu_total_splits_m_blocks: Optional[torch.Tensor] = None
    blocks_to_batch_idx: Optional[torch.Tensor] = None
@cute.jit
def num_splits_for_sequence(
    num_n_blocks: Int32,
    total_blocks: Int32,
    num_sm: Int32 | int,
    nheads_computed: int | Int32,
    num_splits_static: Int32,
    zfill_padded_output: cutlass.Constexpr[bool] = False,
    ctas_per_sm: cutlass.Constexpr[int] = 1,
    min_blocks_floor: cutlass.Constexpr = None,
) -> Int32: ...
class FlashPrepareScheduler:
    def __init__(
        self,
        num_warps: int,
        tile_m: int,
        tile_n: int,
        nheads: int,
        nheads_kv: int,
        headdim: int,
        headdim_v: Optional[int] = None,
        is_causal: bool = False,
        packgqa: bool = False,
        sort: bool = False,
        zfill_padded_output: bool = False,
        ctas_per_sm: int = 1,
        min_blocks_floor: Optional[Tuple[int, int]] = None,
    ) -> None: ...
    @staticmethod
    def get_grid_shape(num_batch: int) -> Tuple[int, int, int]: ...
    @cute.jit
    def __call__(
        self,
        seqlen_q_static: int,
        seqlen_k_static: int,
        seqlen_k_new_static: int,
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mCuSeqlensKNew: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mLeftPadK: Optional[cute.Tensor],
        num_batch: int,
        num_splits_static: int,
        tile_count_semaphore: Optional[cute.Tensor],
        num_m_blocks_ptr: Optional[cute.Tensor],
        num_splits_dynamic_ptr: Optional[cute.Tensor],
        virtual_batch_idx_ptr: Optional[cute.Tensor],
        num_nheads_in_l2_ptr: Optional[cute.Tensor],
        n_blocks_per_split: Optional[int],
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        seqlen_q_static: Int32,
        seqlen_k_static: Int32,
        seqlen_k_new_static: Int32,
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mCuSeqlensKNew: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mLeftPadK: Optional[cute.Tensor],
        num_batch: Int32,
        num_sm: Int32,
        num_splits_static: Int32,
        tile_m_divmod: FastDivmodDivisorV2,
        tile_n_divmod: FastDivmodDivisorV2,
        tile_count_semaphore: Optional[cute.Tensor],
        num_m_blocks_ptr: Optional[cute.Tensor],
        num_splits_dynamic_ptr: Optional[cute.Tensor],
        virtual_batch_idx_ptr: Optional[cute.Tensor],
        num_nheads_in_l2_ptr: Optional[cute.Tensor],
        n_blocks_per_split: Optional[Int32],
    ) -> None: ...
    @cute.jit
    def get_num_m_blocks_and_seqlen(
        self,
        lane_idx: Int32,
        batch_idx: Int32,
        mSeqUsedQ: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        seqlen_q_static: Int32,
        tile_m_divmod: FastDivmodDivisorV2,
        num_batch: Int32,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def get_num_n_blocks(
        self,
        lane_idx: Int32,
        batch_idx: Int32,
        mSeqUsedK: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mCuSeqlensKNew: Optional[cute.Tensor],
        seqlen_k_static: Int32,
        seqlen_k_new_static: Int32,
        mLeftPadK: Optional[cute.Tensor],
        tile_n_divmod: FastDivmodDivisorV2,
        num_batch: Int32,
    ) -> Any: ...
    @cute.jit
    def get_num_nheads_in_l2(self, num_n_blocks: Int32) -> Any: ...
    num_warps: int
    is_causal: bool
    packgqa: bool
    sort: Literal[False]
    num_threads_per_warp: int
    tile_m: int
    tile_n: int
    d: int
    dv: int
    k_num_batch_per_warp: int
    k_smem_size: int
    zfill_padded_output: bool
    ctas_per_sm: int
    min_blocks_floor: tuple[int, int] | None
    use_pdl: Any
    nheads_computed: int
    qhead_per_khead: int
    size_l2_divisor: int
    size_l2: int
    size_one_kvblock: int
    max_kvblocks_in_l2: int
    shared_storage: type[Any]
