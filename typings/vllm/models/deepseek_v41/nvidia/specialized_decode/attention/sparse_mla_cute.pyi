# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32, Uint64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
HEADS: int
HEAD_DIM: int
ROWS: int
SWA_COLUMNS: int
THREADS: int
MAX_CHUNKS: int
BLOCK_BYTES: int
Q_BLOCK_BYTES: int
PART_BYTES: int
TMEM_COLS: int
P_SCALE: float
LOG2E: float
CTAS_PER_SM: int
IDESC_QK: int
IDESC_PV: int
def _sdesc(lbo: int, sbo: int) -> int: ...
SDESC_K: int
SDESC_MN: int
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
def _v(value: Any, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def cp_async_16(smem: Int32, gmem: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_shared_zero16(smem: Int32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_shared_v4(
    smem: Int32,
    w0: Uint32,
    w1: Uint32,
    w2: Uint32,
    w3: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def st_shared_bf16(smem: Int32, value: Float32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ld_global_s32(address: Int64, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def ld_global_f32(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def copy16_shared_to_global(
    smem: Int32,
    gmem: Int64,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def pack_e4m3x4(
    a: Float32,
    b: Float32,
    c: Float32,
    d: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def mma_f8(
    d_tmem: Int32,
    adesc: Uint64,
    bdesc: Uint64,
    idesc: Uint32,
    accumulate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def st_async_peer_b32(
    smem: Int32,
    mbar: Int32,
    peer: Int32,
    value: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def bulk_copy_to_peer(
    dest: Int32,
    source: Int32,
    size: Int32,
    mbar: Int32,
    peer: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
class SparseMlaDecodeCute:
    def __init__(self, chunks: int, has_sinks: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        q_ptr: Int64,
        q_stride: Int32,
        swa_ptr: Int64,
        swa_stride: Int32,
        comp_ptr: Int64,
        comp_stride: Int32,
        idx_ptr: Int64,
        idx_stride: Int32,
        idx_cols: Int32,
        lens_ptr: Int64,
        sinks_ptr: Int64,
        out_ptr: Int64,
        out_stride: Int32,
        scale_log2: Float32,
        out_scale: Float32,
        tokens: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q_ptr: Int64,
        q_stride: Int32,
        swa_ptr: Int64,
        swa_stride: Int32,
        comp_ptr: Int64,
        comp_stride: Int32,
        idx_ptr: Int64,
        idx_stride: Int32,
        idx_cols: Int32,
        lens_ptr: Int64,
        sinks_ptr: Int64,
        out_ptr: Int64,
        out_stride: Int32,
        scale_log2: Float32,
        out_scale: Float32,
    ) -> None: ...
    n: int
    has_sinks: bool
    slots: int
    stage_part: int
@cache
def _kernel(device_index: int, chunks: int, has_sinks: bool) -> Any: ...
@cache
def _max_tokens(device_index: int, chunks: int) -> int: ...
def precompile(device_index: int, has_sinks: bool) -> None: ...
def _is_pool(cache: torch.Tensor) -> bool: ...
def supports_sparse_mla_cute(
    query: torch.Tensor,
    swa_kv_cache: torch.Tensor,
    compressed_kv_cache: torch.Tensor,
    sparse_indices: torch.Tensor,
    sparse_topk_lens: torch.Tensor,
    out: torch.Tensor,
    bmm1_scale: float | torch.Tensor,
    bmm2_scale: float | torch.Tensor,
    sinks: torch.Tensor | None,
) -> bool: ...
def sparse_mla_decode(
    query: torch.Tensor,
    swa_kv_cache: torch.Tensor,
    compressed_kv_cache: torch.Tensor,
    sparse_indices: torch.Tensor,
    sparse_topk_lens: torch.Tensor,
    out: torch.Tensor,
    bmm1_scale: float,
    bmm2_scale: float,
    sinks: torch.Tensor | None,
) -> None: ...
