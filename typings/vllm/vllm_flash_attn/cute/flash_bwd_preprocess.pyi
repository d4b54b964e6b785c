# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import enum
from typing import Callable, Type, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from quack.cute_dsl_utils import ParamsBase  # type: ignore[attr-defined, import-not-found, import-untyped]
def offset_rows(mT: cute.Tensor, row_offset: Any) -> cute.Tensor: ...
class PackGQA(enum.Enum):
    OFF = 'off'
    PER_QHEAD_OUTPUTS = 'per_qhead_outputs'
    PACKED_ROW_OUTPUTS = 'packed_row_outputs'
class FlashAttentionBackwardPreprocess:
    def __init__(
        self,
        dtype: Type[cutlass.Numeric],
        head_dim: int,
        head_dim_v: int,
        tile_m: int = 128,
        num_threads: int = 256,
        use_padded_offsets: bool = True,
        nheads_major: bool = False,
        pack_gqa: PackGQA = ...,
        qhead_per_kvhead: int = 1,
        nheads_kv: int = 1,
        hdim_multiple_of: int = 32,
    ) -> None: ...
    @staticmethod
    def can_implement(dtype: Any, head_dim: Any, tile_m: Any, num_threads: Any) -> bool: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        mO: cute.Tensor,
        mdO: cute.Tensor,
        mPdPsum: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mLSElog2: Optional[cute.Tensor],
        mdQaccum: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mdLSE: Optional[cute.Tensor],
        mRowMax: Optional[cute.Tensor],
        mScaleP: Optional[cute.Tensor],
        softmax_scale: Float32,
        mCuTotalMBlocks: Optional[cute.Tensor] = None,
        mOlo: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mO: cute.Tensor,
        mdO: cute.Tensor,
        mOlo: Optional[cute.Tensor],
        mPdPsum: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mLSElog2: Optional[cute.Tensor],
        mdQaccum: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mdLSE: Optional[cute.Tensor],
        mRowMax: Optional[cute.Tensor],
        mScaleP: Optional[cute.Tensor],
        softmax_scale_log2: Float32,
        gmem_tiled_copy_O: cute.TiledCopy,
        gmem_tiled_copy_dQaccum: cute.TiledCopy,
        tile_sched_params: ParamsBase,
        TileScheduler: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    use_pdl: Any
    dtype: Type[cutlass.Numeric]
    tile_m: int
    head_dim_padded: int
    head_dim_v_padded: int
    check_hdim_v_oob: bool
    num_threads: int
    use_padded_offsets: bool
    nheads_major: bool
    pack_gqa: PackGQA
    qhead_per_kvhead: int
    nheads_kv: int
    gmem_tiled_copy_O: Any
    gmem_tiled_copy_dQaccum: Any
