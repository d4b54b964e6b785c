# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
LOG2_E: float
LN2: float
SMEM_CAP_BYTES: int
_RING: dict[int, tuple[int, bool]]
class FlashAttentionMLADecodeSm100:
    SUPPORTED_HEADS: tuple[int, ...] = ...
    def __init__(self, topk_length: int=2048, qhead_per_kvhead: int=16, num_splits: int=1, num_head_groups: int=1): ...
    @cute.jit
    def _make_mmas_and_layouts(self, dtype, n_lat): ...
    def _get_shared_storage_cls(self, dtype, n_lat, alias_pt_on_rope): ...
    @cute.jit
    def __call__(self, mQ: cute.Tensor, mQv: cute.Tensor, mK: cute.Tensor, mV: cute.Tensor, mO: cute.Tensor, mLSE: Optional[cute.Tensor], softmax_scale: Float32, mCuSeqlensQ: cute.Tensor, mIndexTopk: cute.Tensor, mCuSeqlensK: Optional[cute.Tensor]=None, mSeqUsedK: Optional[cute.Tensor]=None, mTopkValidLen: Optional[cute.Tensor]=None, stream: cuda.CUstream=None): ...
    @cute.kernel
    def kernel(self, mQ: cute.Tensor, mQv: cute.Tensor, mK: cute.Tensor, mV: cute.Tensor, mO: cute.Tensor, mLSE: Optional[cute.Tensor], mIndexTopk: cute.Tensor, mTopkValidLen: Optional[cute.Tensor], mCuSeqlensQ: cute.Tensor, mCuSeqlensK: Optional[cute.Tensor], mSeqUsedK: Optional[cute.Tensor], mma_S: cute.TiledMma, mma_O: cute.TiledMma, LlatK: cute.ComposedLayout, LlatMN: cute.ComposedLayout, Lrope: cute.ComposedLayout, LqtC: cute.ComposedLayout, LqtR: cute.ComposedLayout, Lpt: cute.ComposedLayout, softmax_scale_log2: Float32, SharedStorage: cutlass.Constexpr[Callable]): ...
    @cute.jit
    def gather_loop(self, mIndexTopk, mK, mV, sLatK, sRope, pl_lat, pl_rope, tidx, warp_idx, m_idx, seqlen, batch_idx, head_kv, seqlen_k_limit, dtype, n_block_lo, num_n_blocks): ...
    @cute.jit
    def mma_loop(self, mma_S, mma_O, sLatK, sLatMN, sRope, sQtC, sQtR, sPt, pl_lat, pl_rope, pl_S, pl_P, pl_O, mbar_Q, num_n_blocks): ...
    @cute.jit
    def _mma_block(self, mma_S, mma_O, sLatK, sLatMN, sRope, sQtC, sQtR, sPt, tSrLat, tSrRope, tSrQtC, tSrQtR, tOrLat, tOrPt, pl_lat, pl_rope, pl_S, pl_P, pl_O, states, is_first: cutlass.Constexpr[bool]): ...
    @cute.jit
    def softmax_loop(self, mIndexTopk, mma_S, accS, sRed, sSmMax, sSmSum, sScale, sPt, pl_S, pl_P, pl_stats, tidx, warp_idx, m_idx, seqlen_k_limit, softmax_scale_log2, n_block_lo, num_n_blocks): ...
    @cute.jit
    def _softmax_block(self, mIndexTopk_cur, sRed, sSmMax, sSmSum, sScale, sPt, pt_layout, thr_ldS, tSaccS, tSrS, tSrP, cS_t2r, key_row, pl_S, pl_P, pl_stats, states, tidx, warp_idx, lane_idx, seqlen_k_limit, softmax_scale_log2, n_block: Int32, is_first: cutlass.Constexpr[bool]): ...
    @cute.jit
    def corr_epilogue_loop(self, mQ, mQv, mO, mLSE, mma_O, accO, sQtC, sQtR, sScale, sSmMax, sSmSum, sInv, pl_O, pl_stats, mbar_Q, tidx, head_kv, m_idx, hg_idx, split_idx, softmax_scale_log2, num_n_blocks): ...
    topk_length: int
    h: int
    num_head_groups: int
    qhead_per_kvhead: int
    hdim_rope: int
    hdimv: int
    hdim_total: int
    tile_n: int
    dv_chunk: int
    num_chunks: int
    is_split_kv: bool
    n_blocks_full: int
    blocks_per_split: int
    num_ctas_per_token: int
    num_threads: int
    num_softmax_threads: int
    num_corr_threads: int
    num_gather_threads: int
    corr_warp_lo: int
    mma_warp_id: int
    gather_warp_lo: int
    corr_tid_lo: int
    gather_tid_lo: int
    num_softmax_warps: int
    bar_id_tmem: int
    bar_id_softmax: int
    bar_id_corr: int
    num_stages_stats: int
    dtype_acc: Any
    tmem_alloc_cols: int
    tmem_off_S: int
    tmem_off_O: list[int]
    buffer_align_bytes: int
    dtype_O: Any
    n_lat: int
    alias_pt_on_rope: bool
