# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as _cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from flashinfer.gemm.kernels.dense_bf16_gemm_sm100_splitk import SplitKTactic as SplitKTactic  # type: ignore[attr-defined, import-not-found, import-untyped]
def _asm(code: Any, constraints: Any, operands: Any, loc: Any, ip: Any) -> None: ...
@dsl_user_op
def _acquire_tensor_map(tensor_map: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _tma_load_evict_first(
    smem: Any,
    mbar: Any,
    tensor_map: Any,
    k0: Any,
    row0: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _wait_cluster(mbar: Any, phase: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _fence_tcgen05(*, before: Any = False, loc: Any = None, ip: Any = None) -> None: ...
def _smem(dtype: Any, size: Any, alignment: Any, layout: Any = None) -> Any: ...
class SplitKGemm:
    def __init__(self, *, tactic: SplitKTactic) -> None: ...
    @cute.experimental.jit
    def __call__(
        self,
        a: cute.Tensor,
        b: cute.Tensor,
        c: cute.Tensor,
        bias: cute.Tensor,
        a_map: cutlass.Int64,
        stream: _cuda.CUstream,
    ) -> None: ...
    @cute.experimental.kernel
    def kernel(
        self,
        mA: cute.Tensor,
        mB: cute.Tensor,
        mC: cute.Tensor,
        mBias: cute.Tensor,
        a_map: cutlass.Int64,
    ) -> None: ...
    @cute.experimental.jit
    def weight_warp(
        self,
        bar_full: Any,
        bar_empty: Any,
        s_tile: cute.Tensor,
        a_map: cutlass.Int64,
        row0: cutlass.Int32,
        k_tile_start: cutlass.Int32,
        k_tile_count: cutlass.Int32,
    ) -> None: ...
    @cute.experimental.jit
    def activation_warp(
        self,
        bar_full: Any,
        bar_empty: Any,
        g_tile: cute.Tensor,
        s_tile: cute.Tensor,
        cta_v_map: cute.Layout,
        k_tile_start: cutlass.Int32,
        k_tile_count: cutlass.Int32,
    ) -> None: ...
    @cute.experimental.jit
    def drain(
        self,
        bar_empty: Any,
        empty_phase: cutlass.Int32,
        k_tile_count: cutlass.Int32,
    ) -> None: ...
    @cute.experimental.jit
    def mma_warp(
        self,
        bar_full: Any,
        bar_empty: Any,
        bar_mma_epilog: Any,
        bar_tmem_alloc: Any,
        tiled_mma: cute.TiledMma,
        sA: cute.Tensor,
        sB: cute.Tensor,
        tmem_base_ptr: Any,
        acc_layout: cutlass.Constexpr,
        mma_inst_tile_k: cutlass.Constexpr,
        k_tile_count: cutlass.Int32,
    ) -> None: ...
    @cute.experimental.jit
    def epilog_warp(
        self,
        bar_mma_epilog: Any,
        bar_tmem_alloc: Any,
        tmem_base_ptr: Any,
        acc_layout: cutlass.Constexpr,
        gD_tile: cute.Tensor,
        epi_tid: cutlass.Int32,
        c_dtype: cutlass.Constexpr,
        d_layout: cutlass.Constexpr,
        mailbox: Any,
        bar_reduce: Any,
        split_rank: cutlass.Int32,
    ) -> None: ...
    acc_dtype: Any
    cta_m: Any
    cta_n: Any
    cta_k: int
    num_ab_stage: Any
    split_k: Any
    threads_per_cta: int
    epilog_threads: int
    mma_tiler_mn: tuple[Any, Any]
    cta_group: Any
    cluster_shape: tuple[int, Any, int]
    mailbox_elements: Any
    expected_transaction_bytes: Any
CTA_K: int
ATOM_K: int
__all__ = ['SplitKTactic', 'SplitKGemm']
