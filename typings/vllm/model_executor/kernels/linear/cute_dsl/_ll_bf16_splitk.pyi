# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
@dsl_user_op
def set_block_rank(smem_ptr: Any, peer_rank: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_shared_remote_f32(
    remote_addr: Any,
    val: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
class LLBf16SplitK:
    def __init__(
        self,
        ab_dtype: Any = ...,
        acc_dtype: Any = ...,
        out_dtype: Any = ...,
        tile_n: int = 16,
        tile_k: int = 256,
        num_stages: int = 2,
        num_dma_warps: int = 4,
        split_k: int = 8,
        use_pdl: bool = False,
    ) -> None: ...
    def _make_smem_layout_AB(self, dtype: Any, copy_bits: Any, smem_tiler: Any) -> Any: ...
    def _make_gmem_tiled_copy(
        self,
        atom_copy: Any,
        dtype: Any,
        copy_bits: Any,
        num_threads: Any,
    ) -> Any: ...
    @cute.jit
    def _fill_pred(
        self,
        pred_flat: Any,
        coord_tensor: Any,
        k_tile: Any,
        dim_limit: Any,
        K_total: Any,
    ) -> None: ...
    def _make_pred(
        self,
        tXcX: Any,
        k_tile: Any,
        dim_limit: Any,
        K_total: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def __call__(
        self,
        mA: cute.Tensor,
        mB: cute.Tensor,
        mC: cute.Tensor,
        stream: CUstream,
        scale: float = 1.0,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mA: Any,
        mB: Any,
        mC: Any,
        scale: cutlass.Float32,
        sA_layout: cute.ComposedLayout,
        sB_layout: cute.ComposedLayout,
        tiled_copy_A: cute.TiledCopy,
        tiled_copy_B: cute.TiledCopy,
        tiled_mma: cute.TiledMma,
        shared_storage: cutlass.Constexpr,
    ) -> None: ...
    ab_dtype: Any
    acc_dtype: Any
    out_dtype: Any
    tile_m: int
    tile_n: int
    tile_k: int
    copy_bits: int
    num_stages: int
    split_k: int
    use_pdl: bool
    mma_shape: tuple[int, int, int]
    atom_layout: tuple[int, int, int]
    num_dma_warps: int
    num_mma_warps: int
    num_dma_threads: Any
    num_mma_threads: Any
    num_threads: Any
    num_epilogue_elems: int
    epilogue_elems_per_thread: Any
