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
    def __init__(
        self,
        topk_length: int = 2048,
        qhead_per_kvhead: int = 16,
        num_splits: int = 1,
        num_head_groups: int = 1,
    ) -> None: ...
    @cute.jit
    def _make_mmas_and_layouts(
        self,
        dtype: Any,
        n_lat: Any,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any]: ...
    def _get_shared_storage_cls(self, dtype: Any, n_lat: Any, alias_pt_on_rope: Any) -> Any: ...
    @cute.jit
    def __call__(
        self,
        mQ: cute.Tensor,
        mQv: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        softmax_scale: Float32,
        mCuSeqlensQ: cute.Tensor,
        mIndexTopk: cute.Tensor,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        mTopkValidLen: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mQ: cute.Tensor,
        mQv: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mIndexTopk: cute.Tensor,
        mTopkValidLen: Optional[cute.Tensor],
        mCuSeqlensQ: cute.Tensor,
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mma_S: cute.TiledMma,
        mma_O: cute.TiledMma,
        LlatK: cute.ComposedLayout,
        LlatMN: cute.ComposedLayout,
        Lrope: cute.ComposedLayout,
        LqtC: cute.ComposedLayout,
        LqtR: cute.ComposedLayout,
        Lpt: cute.ComposedLayout,
        softmax_scale_log2: Float32,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    @cute.jit
    def gather_loop(
        self,
        mIndexTopk: Any,
        mK: Any,
        mV: Any,
        sLatK: Any,
        sRope: Any,
        pl_lat: Any,
        pl_rope: Any,
        tidx: Any,
        warp_idx: Any,
        m_idx: Any,
        seqlen: Any,
        batch_idx: Any,
        head_kv: Any,
        seqlen_k_limit: Any,
        dtype: Any,
        n_block_lo: Any,
        num_n_blocks: Any,
    ) -> None: ...
    @cute.jit
    def mma_loop(
        self,
        mma_S: Any,
        mma_O: Any,
        sLatK: Any,
        sLatMN: Any,
        sRope: Any,
        sQtC: Any,
        sQtR: Any,
        sPt: Any,
        pl_lat: Any,
        pl_rope: Any,
        pl_S: Any,
        pl_P: Any,
        pl_O: Any,
        mbar_Q: Any,
        num_n_blocks: Any,
    ) -> None: ...
    @cute.jit
    def _mma_block(
        self,
        mma_S: Any,
        mma_O: Any,
        sLatK: Any,
        sLatMN: Any,
        sRope: Any,
        sQtC: Any,
        sQtR: Any,
        sPt: Any,
        tSrLat: Any,
        tSrRope: Any,
        tSrQtC: Any,
        tSrQtR: Any,
        tOrLat: Any,
        tOrPt: Any,
        pl_lat: Any,
        pl_rope: Any,
        pl_S: Any,
        pl_P: Any,
        pl_O: Any,
        states: Any,
        is_first: cutlass.Constexpr[bool],
    ) -> tuple[Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def softmax_loop(
        self,
        mIndexTopk: Any,
        mma_S: Any,
        accS: Any,
        sRed: Any,
        sSmMax: Any,
        sSmSum: Any,
        sScale: Any,
        sPt: Any,
        pl_S: Any,
        pl_P: Any,
        pl_stats: Any,
        tidx: Any,
        warp_idx: Any,
        m_idx: Any,
        seqlen_k_limit: Any,
        softmax_scale_log2: Any,
        n_block_lo: Any,
        num_n_blocks: Any,
    ) -> None: ...
    @cute.jit
    def _softmax_block(
        self,
        mIndexTopk_cur: Any,
        sRed: Any,
        sSmMax: Any,
        sSmSum: Any,
        sScale: Any,
        sPt: Any,
        pt_layout: Any,
        thr_ldS: Any,
        tSaccS: Any,
        tSrS: Any,
        tSrP: Any,
        cS_t2r: Any,
        key_row: Any,
        pl_S: Any,
        pl_P: Any,
        pl_stats: Any,
        states: Any,
        tidx: Any,
        warp_idx: Any,
        lane_idx: Any,
        seqlen_k_limit: Any,
        softmax_scale_log2: Any,
        n_block: Int32,
        is_first: cutlass.Constexpr[bool],
    ) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def corr_epilogue_loop(
        self,
        mQ: Any,
        mQv: Any,
        mO: Any,
        mLSE: Any,
        mma_O: Any,
        accO: Any,
        sQtC: Any,
        sQtR: Any,
        sScale: Any,
        sSmMax: Any,
        sSmSum: Any,
        sInv: Any,
        pl_O: Any,
        pl_stats: Any,
        mbar_Q: Any,
        tidx: Any,
        head_kv: Any,
        m_idx: Any,
        hg_idx: Any,
        split_idx: Any,
        softmax_scale_log2: Any,
        num_n_blocks: Any,
    ) -> None: ...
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
