# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Callable, NamedTuple, Optional, Type
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.bwd_accum_tile import AccumTileOrder
from quack.cute_dsl_utils import ParamsBase  # type: ignore[attr-defined, import-not-found, import-untyped]
class LearnableSinkBwdTensors(NamedTuple):
    dpsum: cute.Tensor
    lse: cute.Tensor
    sink: cute.Tensor
    dsink: cute.Tensor
    def __new_from_mlir_values__(self, values: Any) -> LearnableSinkBwdTensors: ...
@cute.jit
def dsink_row_term(sink_val: Float32, lse_val: Float32, dpsum_val: Float32) -> Float32: ...
@cute.jit
def block_sum(
    val: Float32,
    sScratch: cute.Tensor,
    num_threads: cutlass.Constexpr[int],
) -> Float32: ...
class DSinkReduceKernel:
    num_threads: int = ...
    @cute.jit
    def __call__(
        self,
        mDpsum: cute.Tensor,
        mLSE: cute.Tensor,
        mLearnableSink: cute.Tensor,
        mDSink: cute.Tensor,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mDpsum: cute.Tensor,
        mLSE: cute.Tensor,
        mLearnableSink: cute.Tensor,
        mDSink: cute.Tensor,
    ) -> None: ...
class FlashAttentionBackwardPostprocess:
    def __init__(
        self,
        dtype: Type[cutlass.Numeric],
        head_dim: int,
        arch: int,
        tile_m: int = 128,
        num_threads: int = 256,
        AtomLayoutMdQ: int = 1,
        dQ_swapAB: bool = False,
        use_2cta_instrs: bool = False,
        cluster_size: int = 1,
        hdim_multiple_of: int = 32,
        accum_order: Optional[AccumTileOrder] = None,
        pack_factor: int = 1,
    ) -> None: ...
    @staticmethod
    def can_implement(dtype: Any, head_dim: Any, tile_m: Any, num_threads: Any) -> bool: ...
    def _get_tiled_mma(self) -> Any: ...
    def _setup_attributes(self) -> None: ...
    def _dQaccum_tile_layout(self) -> cute.Layout: ...
    @cute.jit
    def __call__(
        self,
        mdQaccum: cute.Tensor,
        mdQ: cute.Tensor,
        scale: cutlass.Float32,
        mCuSeqlensQ: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        sink_tensors: LearnableSinkBwdTensors | None,
        mCuTotalMBlocks: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mdQaccum: cute.Tensor,
        mdQ: cute.Tensor,
        mCuSeqlensQ: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        sink_tensors: LearnableSinkBwdTensors | None,
        scale: cutlass.Float32,
        tiled_mma: cute.TiledMma,
        dQ_swapAB: cutlass.Constexpr,
        sdQaccum_layout: cute.Layout,
        sdQ_layout: cute.ComposedLayout,
        g2s_tiled_copy_dQaccum: cute.TiledCopy,
        s2r_tiled_copy_dQaccum: cute.TiledCopy,
        gmem_tiled_copy_dQ: cute.TiledCopy,
        g2r_tiled_copy_dQaccum: Optional[cute.TiledCopy],
        r2s_tiled_copy_dQ: Optional[cute.TiledCopy],
        tile_sched_params: ParamsBase,
        TileScheduler: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    dtype: Type[cutlass.Numeric]
    tile_m: int
    pack_factor: int
    arch: int
    tile_hdim: int
    check_hdim_oob: bool
    num_threads: int
    AtomLayoutMdQ: int
    dQ_swapAB: bool
    use_2cta_instrs: bool
    cluster_size: int
    accum_order: AccumTileOrder | None
    g2s_tiled_copy_dQaccum: Any
    s2r_tiled_copy_dQaccum: Any
    sdQaccum_layout: Any
    dQ_reduce_ncol: int
    g2r_tiled_copy_dQaccum: Any | None
    r2s_tiled_copy_dQ: Any | None
    gmem_tiled_copy_dQ: Any
    sdQ_layout: Any
    tiled_mma: Any
