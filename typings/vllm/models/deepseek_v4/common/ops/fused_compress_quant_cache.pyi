# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
def _plain_fp8_store_kwargs(
    kv_cache: torch.Tensor,
    fp8_scale: torch.Tensor | None,
) -> dict[str, Any]: ...
def compress_norm_rope_store_triton(
    state_cache: torch.Tensor,
    num_actual: int,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    state_width: int,
    cos_sin_cache: torch.Tensor,
    kv_cache: torch.Tensor,
    k_cache_metadata: Any,
    pdl_kwargs: dict[Any, Any],
    head_dim: int,
    rope_head_dim: int,
    compress_ratio: int,
    overlap: bool,
    use_fp4_cache: bool,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    quant_block: int,
    token_stride: int,
    scale_dim: int,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
@triton.jit
def _fused_kv_compress_norm_rope_insert_sparse_attn(
    state_cache_ptr: Any,
    state_cache_stride0: Any,
    state_cache_stride1: Any,
    token_to_req_indices_ptr: Any,
    positions_ptr: Any,
    slot_mapping_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    rms_norm_weight_ptr: Any,
    rms_norm_eps: Any,
    cos_sin_cache_ptr: Any,
    cos_sin_stride: Any,
    k_cache_ptr: Any,
    kv_slot_mapping_ptr: Any,
    kv_cache_block_size: Any,
    HEAD_SIZE: tl.constexpr,
    TRITON_BLOCK_SIZE: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    OVERLAP: tl.constexpr,
    ROPE_HEAD_DIM: tl.constexpr,
    FP8_MAX: tl.constexpr,
    QUANT_BLOCK: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    SCALE_DIM: tl.constexpr,
    KV_BLOCK_STRIDE: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
    fp8_scale_ptr: Any = None,
    STORE_PLAIN_FP8: tl.constexpr = False,
    PLAIN_FP8_MAX: tl.constexpr = 0.0,
) -> None: ...
@triton.jit
def rope_store_plain_kv_row(
    row: Any,
    position: Any,
    cos_sin: Any,
    cos_stride: Any,
    dst: Any,
    fp8_scale: Any,
    COMPRESS_RATIO: tl.constexpr,
    STORE_FP8: tl.constexpr,
    FP8_MAX: tl.constexpr,
) -> None: ...
@lru_cache(maxsize=1)
def _n_cu() -> int: ...
def _pick_compress_num_splits(num_actual: int, compress_ratio: int, head_dim: int) -> int: ...
@triton.jit
def _compress_gather_split_sparse_attn(
    state_cache_ptr: Any,
    state_cache_stride0: Any,
    state_cache_stride1: Any,
    positions_ptr: Any,
    slot_mapping_ptr: Any,
    token_to_req_indices_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    scratch_ptr: Any,
    scratch_stride: Any,
    HEAD_SIZE: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    NUM_SPLITS: tl.constexpr,
    HEAD_TILE: tl.constexpr,
) -> None: ...
@triton.jit
def _finalize_norm_rope_quant_store_sparse_attn(
    scratch_ptr: Any,
    scratch_stride: Any,
    positions_ptr: Any,
    slot_mapping_ptr: Any,
    rms_norm_weight_ptr: Any,
    rms_norm_eps: Any,
    cos_sin_cache_ptr: Any,
    cos_sin_stride: Any,
    k_cache_ptr: Any,
    kv_slot_mapping_ptr: Any,
    kv_cache_block_size: Any,
    HEAD_SIZE: tl.constexpr,
    TRITON_BLOCK_SIZE: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    ROPE_HEAD_DIM: tl.constexpr,
    FP8_MAX: tl.constexpr,
    QUANT_BLOCK: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    SCALE_DIM: tl.constexpr,
    KV_BLOCK_STRIDE: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
    fp8_scale_ptr: Any = None,
    STORE_PLAIN_FP8: tl.constexpr = False,
    PLAIN_FP8_MAX: tl.constexpr = 0.0,
) -> None: ...
def _launch_two_stage_sparse_attn_compressor(
    state_cache: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    state_width: int,
    compress_ratio: int,
    cos_sin_cache: torch.Tensor,
    kv_cache: torch.Tensor,
    kv_slot_mapping: torch.Tensor,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    quant_block: int,
    token_stride: int,
    scale_dim: int,
    head_dim: int,
    rope_head_dim: int,
    num_actual: int,
    compress_scratch: torch.Tensor,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
def compress_norm_rope_store_two_stage_triton(
    state_cache: torch.Tensor,
    num_actual: int,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    state_width: int,
    cos_sin_cache: torch.Tensor,
    kv_cache: torch.Tensor,
    k_cache_metadata: Any,
    pdl_kwargs: dict[Any, Any],
    head_dim: int,
    rope_head_dim: int,
    compress_ratio: int,
    overlap: bool,
    use_fp4_cache: bool,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    quant_block: int,
    token_stride: int,
    scale_dim: int,
    num_decode_tokens: int,
    compress_scratch: torch.Tensor,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
@triton.jit(do_not_specialize=['state_cache_stride0', 'state_cache_stride1', 'block_table_stride', 'rms_norm_eps', 'cos_sin_stride'])
def _fused_kv_compress_norm_rope_insert_indexer_attn(
    state_cache_ptr: Any,
    state_cache_stride0: Any,
    state_cache_stride1: Any,
    token_to_req_indices_ptr: Any,
    positions_ptr: Any,
    slot_mapping_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    rms_norm_weight_ptr: Any,
    rms_norm_eps: Any,
    cos_sin_cache_ptr: Any,
    cos_sin_stride: Any,
    k_cache_ptr: Any,
    kv_slot_mapping_ptr: Any,
    kv_cache_block_size: Any,
    HEAD_SIZE: tl.constexpr,
    TRITON_BLOCK_SIZE: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    OVERLAP: tl.constexpr,
    ROPE_HEAD_DIM: tl.constexpr,
    FP8_MAX: tl.constexpr,
    QUANT_BLOCK: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    SCALE_DIM: tl.constexpr,
    KV_BLOCK_STRIDE: tl.constexpr,
    MX_SCALE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['state_cache_stride0', 'state_cache_stride1', 'block_table_stride', 'rms_norm_eps', 'cos_sin_stride'])
def _fused_kv_compress_norm_rope_insert_indexer_mxfp4_attn(
    state_cache_ptr: Any,
    state_cache_stride0: Any,
    state_cache_stride1: Any,
    token_to_req_indices_ptr: Any,
    positions_ptr: Any,
    slot_mapping_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    rms_norm_weight_ptr: Any,
    rms_norm_eps: Any,
    cos_sin_cache_ptr: Any,
    cos_sin_stride: Any,
    k_cache_ptr: Any,
    kv_slot_mapping_ptr: Any,
    kv_cache_block_size: Any,
    HEAD_SIZE: tl.constexpr,
    TRITON_BLOCK_SIZE: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    OVERLAP: tl.constexpr,
    ROPE_HEAD_DIM: tl.constexpr,
    FP8_MAX: tl.constexpr,
    QUANT_BLOCK: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    SCALE_DIM: tl.constexpr,
    KV_BLOCK_STRIDE: tl.constexpr,
    MX_SCALE: tl.constexpr,
) -> None: ...
class FusedKVCompressNormRopeInsertIndexerTritonKernel(VllmTritonJitKernel[FusedKVCompressNormRopeInsertIndexerTritonKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        use_fp4_cache: bool
        head_size: int
        triton_block_size: int
        state_width: int
        compress_ratio: int
        overlap: bool
        rope_head_dim: int
        fp8_max: float
        quant_block: int
        token_stride: int
        scale_dim: int
        block_size: int
        kv_cache_block_size: int
        kv_block_stride: int
        mx_scale: bool
    kernel: staticmethod[..., Any] = ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        use_fp4_cache: bool,
        head_dim: int,
        rope_head_dim: int,
        compress_ratio: int,
        cache_block_size: int,
        cache_alignment: int,
        runtime_state_width: int | None = None,
        runtime_quant_block: int | None = None,
        runtime_token_stride: int | None = None,
        runtime_scale_dim: int | None = None,
        runtime_kv_block_stride: int | None = None,
    ) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: Any) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        state_cache: torch.Tensor,
        num_actual: int,
        token_to_req_indices: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        state_width: int,
        cos_sin_cache: torch.Tensor,
        kv_cache: torch.Tensor,
        k_cache_metadata: Any,
        pdl_kwargs: dict[Any, Any],
        head_dim: int,
        rope_head_dim: int,
        compress_ratio: int,
        overlap: bool,
        use_fp4_cache: bool,
        rms_norm_weight: torch.Tensor,
        rms_norm_eps: float,
        quant_block: int,
        token_stride: int,
        scale_dim: int,
    ) -> LaunchSpec: ...
_FUSED_KV_COMPRESS_NORM_ROPE_INSERT_INDEXER_TRITON_KERNEL: FusedKVCompressNormRopeInsertIndexerTritonKernel
