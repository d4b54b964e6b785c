# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from cutlass.cute import ComposedLayout  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Constexpr, Numeric  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any
from types import SimpleNamespace
from typing import Type, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.softmax import Softmax
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.block_sparsity import BlockSparseTensors
from vllm.vllm_flash_attn.cute.utils import AuxData
class FlashAttentionForwardBase:
    def __init__(
        self,
        dtype: Type[cutlass.Numeric],
        head_dim: int,
        head_dim_v: Optional[int] = None,
        qhead_per_kvhead: int = 1,
        is_causal: bool = False,
        is_local: bool = False,
        pack_gqa: bool = True,
        tile_m: int = 128,
        tile_n: int = 128,
        num_stages: int = 1,
        num_threads: int = 128,
        Q_in_regs: bool = False,
        score_mod: Optional[cutlass.Constexpr] = None,
        mask_mod: Optional[cutlass.Constexpr] = None,
        has_aux_tensors: bool = False,
        q_subtile_factor: int = 1,
        output_quant_key: Optional[cutlass.Constexpr[str]] = None,
    ) -> None: ...
    @staticmethod
    def can_implement(
        dtype: Any,
        head_dim: Any,
        head_dim_v: Any,
        tile_m: Any,
        tile_n: Any,
        num_stages: Any,
        num_threads: Any,
        is_causal: Any,
        Q_in_regs: Any = False,
    ) -> bool: ...
    def _check_type(
        self,
        mQ_type: Type[cutlass.Numeric],
        mK_type: Type[cutlass.Numeric],
        mV_type: Type[cutlass.Numeric],
        mO_type: Type[cutlass.Numeric],
        mLSE_type: Type[cutlass.Numeric] | None,
        mCuSeqlensQ_type: Type[cutlass.Numeric] | None,
        mCuSeqlensK_type: Type[cutlass.Numeric] | None,
        mSeqUsedQ_type: Type[cutlass.Numeric] | None,
        mSeqUsedK_type: Type[cutlass.Numeric] | None,
        is_split_kv: bool = False,
    ) -> None: ...
    def _setup_attributes(self) -> None: ...
    def _get_smem_layout_atom(self) -> Any: ...
    def _get_tiled_mma(self) -> Any: ...
    def _get_shared_storage_cls(self) -> Any: ...
    @cute.jit
    def __call__(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        softmax_scale: Float32,
        stream: cuda.CUstream = None,
    ) -> Any: ...
    @cute.jit
    def epilogue(
        self,
        acc_O: cute.Tensor,
        lse: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        sO: cute.Tensor,
        seqlen: SeqlenInfoQK,
        gmem_tiled_copy_O: cute.TiledCopy,
        tma_atom_O: Optional[cute.CopyAtom],
        tiled_mma: cute.TiledMma,
        tidx: Int32,
        m_block: Int32,
        head_idx: Int32,
        batch_idx: Int32,
        split_idx: Int32 = ...,
    ) -> None: ...
    @cute.jit
    def advance_pipeline(self, pipeline_index: Any) -> Any: ...
    @cute.jit
    def load_Q(
        self,
        gmem_thr_copy: cute.TiledCopy,
        gQ: cute.Tensor,
        sQ: cute.Tensor,
        block: Int32,
        seqlen: Int32,
        headdim: Int32,
    ) -> None: ...
    @cute.jit
    def load_K(
        self,
        gmem_tiled_copy: cute.TiledCopy,
        tKgK: cute.Tensor,
        tKsK: cute.Tensor,
        tKcK: cute.Tensor,
        t0KcK: cute.Tensor,
        tKpK: cute.Tensor,
        block: Int32,
        smem_pipe_write: Int32,
        seqlen: Int32,
        need_predicates: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def load_V(
        self,
        gmem_tiled_copy: cute.TiledCopy,
        tVgV: cute.Tensor,
        tVsV: cute.Tensor,
        tVcV: cute.Tensor,
        t0VcV: cute.Tensor,
        tVpV: cute.Tensor,
        block: Int32,
        smem_pipe_write: Int32,
        seqlen: Int32,
        need_predicates: cutlass.Constexpr,
    ) -> None: ...
    dtype: Type[cutlass.Numeric]
    o_dtype: Type[cutlass.Numeric]
    tile_hdim: int
    same_hdim_kv: bool
    tile_hdimv: int
    check_hdim_oob: bool
    check_hdim_v_oob: bool
    qhead_per_kvhead: int
    is_causal: bool
    is_local: bool
    pack_gqa: bool
    tile_m: int
    tile_n: int
    num_threads: int
    num_stages: int
    q_subtile_factor: int
    Q_in_regs: bool
    score_mod: Optional[cutlass.Constexpr]
    mask_mod: Optional[cutlass.Constexpr]
    output_quant_key: Optional[cutlass.Constexpr[str]]
    qk_acc_dtype: Any
    score_vec_size: cutlass.Constexpr
    mask_vec_size: cutlass.Constexpr
    arch: Any
    sQ_layout: Any
    sK_layout: Any
    sV_layout: Any
    sO_layout: Any
    sP_layout: Any
    gmem_tiled_copy_Q: Any
    gmem_tiled_copy_K: Any
    gmem_tiled_copy_V: Any
    gmem_tiled_copy_O: Any
class FlashAttentionForwardSm80(FlashAttentionForwardBase):
    def __init__(
        self,
        *args: Any,
        dtype: Type[Numeric] = ...,
        head_dim: int = ...,
        head_dim_v: Optional[int] = ...,
        qhead_per_kvhead: int = ...,
        is_causal: bool = ...,
        is_local: bool = ...,
        pack_gqa: bool = ...,
        tile_m: int = ...,
        tile_n: int = ...,
        num_stages: int = ...,
        num_threads: int = ...,
        Q_in_regs: bool = ...,
        score_mod: Optional[Constexpr] = ...,
        mask_mod: Optional[Constexpr] = ...,
        has_aux_tensors: bool = ...,
        q_subtile_factor: int = ...,
        output_quant_key: Optional[Constexpr[str]] = ...,
    ) -> None: ...
    def _get_smem_layout_atom(
        self,
    ) -> tuple[ComposedLayout, ComposedLayout, ComposedLayout, ComposedLayout, Any]: ...
    def _get_tiled_mma(self) -> tuple[Any, Any]: ...
    def _get_shared_storage_cls(self) -> Any: ...
    @cute.jit
    def __call__(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        softmax_scale: Float32,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedQ: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        mDynamicCausal: Optional[cute.Tensor] = None,
        mPageTable: Optional[cute.Tensor] = None,
        window_size_left: Int32 | int | None = None,
        window_size_right: Int32 | int | None = None,
        learnable_sink: Optional[cute.Tensor] = None,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        aux_data: AuxData = ...,
        output_scale: Optional[cute.Tensor] = None,
        mCuTotalMBlocks: Optional[cute.Tensor] = None,
        mCuTotalSplitsMBlocks: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        softmax_scale_log2: Float32,
        softmax_scale: Optional[Float32],
        window_size_left: Optional[Int32],
        window_size_right: Optional[Int32],
        sQ_layout: cute.ComposedLayout,
        sK_layout: cute.ComposedLayout,
        sV_layout: cute.ComposedLayout,
        sO_layout: cute.ComposedLayout,
        sP_layout: cute.ComposedLayout | None,
        gmem_tiled_copy_Q: cute.TiledCopy,
        gmem_tiled_copy_K: cute.TiledCopy,
        gmem_tiled_copy_V: cute.TiledCopy,
        gmem_tiled_copy_O: cute.TiledCopy,
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        SharedStorage: cutlass.Constexpr,
        tile_sched_params: Any,
        TileScheduler: cutlass.Constexpr[Callable[..., Any]],
        aux_data: AuxData = ...,
        fastdiv_mods: Any = None,
        output_scale: Optional[cute.Tensor] = None,
        mDynamicCausal: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def compute_one_n_block(
        self,
        n_block: Int32,
        smem_pipe_read: Int32,
        smem_pipe_write: Int32,
        mma_params: SimpleNamespace,
        smem_copy_params: SimpleNamespace,
        softmax: Softmax,
        load_K: Callable[..., Any],
        load_V: Callable[..., Any],
        score_mod: Callable[..., Any] | None,
        batch_idx: cutlass.Int32,
        head_idx: cutlass.Int32,
        m_block: cutlass.Int32,
        seqlen: SeqlenInfoQK,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = None,
        mask_fn: Optional[Callable[..., Any]] = None,
        is_first_n_block: cutlass.Constexpr = False,
        check_inf: cutlass.Constexpr = True,
    ) -> None: ...
    @cute.jit
    def apply_score_mod(
        self,
        thr_mma_qk: Any,
        batch_idx: Any,
        head_idx: Any,
        m_block: Any,
        acc_S: Any,
        n_block: Any,
        softmax_scale: Any,
        seqlen: Any,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = None,
    ) -> None: ...
    is_split_kv: bool
    num_mma_threads: Any
    num_producer_threads: int
    num_Q_load_threads: int
    num_epilogue_threads: int
    use_tma_O: Any
def __getattr__(name: Any) -> Any: ...
