# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor, device  # type: ignore[import-not-found, import-untyped]
from torch.cuda import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.v1.kv_cache_interface import AttentionSpec
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.sparse_attn_indexer import SparseAttnIndexer
from vllm.model_executor.warmup.jit_warmup_triton_helper import (
    DispatchSpec,
    triton_kernel_dispatcher_with_warmup,
)
from vllm.models.deepseek_v4.attention import (
    DeepseekV4Attention,
    DeepseekV4Indexer,
    DeepseekV4IndexerCache,
)
from vllm.models.deepseek_v4.compressor import CompressorMetadata, DeepseekCompressor
from vllm.models.deepseek_v4.sparse_mla import (
    DeepseekV4FlashMLAMetadata,
    DeepseekV4SparseMLABackend,
    DeepseekV4SparseMLAMetadataBuilder,
)
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import AttentionBackend, AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.attention.backends.mla.sparse_swa import (
    DeepseekSparseSWAMetadata,
    DeepseekSparseSWAMetadataBuilder,
)
from vllm.v1.kv_cache_interface import KVCacheSpec
logger: _VllmLogger
def _wo_a_block_scale_to_e8m0(scale: torch.Tensor) -> torch.Tensor | None: ...
def _trust_dsv4_extra_cache_nan_free(
    kv_cache_dtype: str,
    has_kv_transfer: bool,
    has_extra_cache: bool,
) -> bool: ...
def _aiter_sparse_mla_enabled(has_kv_transfer: bool) -> bool: ...
_AITER_SPARSE_MLA_PREFILL_MAX_HEADS: int
def _aiter_sparse_mla_prefill_enabled(
    num_heads: int,
    has_kv_transfer: bool,
    plain_fp8_kv: bool,
) -> bool: ...
def _register_plain_fp8_kv_scales(layer: torch.nn.Module, use_aiter: bool) -> None: ...
def _plain_fp8_sparse_mla(
    layer: Any,
    q: torch.Tensor,
    output: torch.Tensor | None,
    swa_k_cache: torch.Tensor,
    swa_indices: torch.Tensor,
    swa_indptr: torch.Tensor,
    compressed_k_cache: torch.Tensor | None,
    topk_indices: torch.Tensor | None,
    topk_indptr: torch.Tensor | None,
    positions: torch.Tensor | None = None,
    output_mxfp8: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> None: ...
def _build_indptr_from_lengths(lengths: torch.Tensor) -> torch.Tensor: ...
def apply_pre_quantized_block_scaled_mm(
    linear: torch.nn.Module,
    x_fp8: torch.Tensor,
    x_scale: torch.Tensor,
) -> torch.Tensor: ...
_SPARSE_PREFILL_TOPK_ALIGNMENT: int
def _default_first_token_threshold() -> int: ...
@triton.jit
def _combine_topk_swa_indices_kernel(
    combined_indices_ptr: Any,
    combined_indices_stride: Any,
    combined_lens_ptr: Any,
    topk_indices_ptr: Any,
    topk_indices_stride: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    gather_lens_ptr: Any,
    left_visible_ptr: Any,
    right_visible_ptr: Any,
    M: Any,
    N: Any,
    TOP_K: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    WINDOW_SIZE: tl.constexpr,
    SWA_WIDTH: tl.constexpr,
    TOPK_WIDTH: tl.constexpr,
    PADDED_TOP_K: tl.constexpr,
    PADDED_SWA_WIDTH: tl.constexpr,
    HAS_IMAGE: tl.constexpr,
) -> None: ...
def combine_topk_swa_indices(
    topk_indices: torch.Tensor,
    query_start_loc: torch.Tensor,
    seq_lens: torch.Tensor,
    gather_lens: torch.Tensor,
    window_size: int,
    compress_ratio: int,
    topk: int,
    M: int,
    N: int,
    max_image_tokens: int = 0,
    left_visible: torch.Tensor | None = None,
    right_visible: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _compute_topk_lens_kernel(
    topk_lens_ptr: Any,
    topk_indices_ptr: Any,
    topk_indices_stride: Any,
    topk: Any,
    is_valid_token_ptr: Any,
    TRITON_BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _pack_global_topk_ragged_kernel(
    global_topk_ragged_ptr: Any,
    topk_indptr_ptr: Any,
    topk_indices_ptr: Any,
    topk_indices_stride: Any,
    token_to_req_indices_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    topk: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['state_cache_stride0', 'state_cache_stride1', 'block_table_stride', 'block_size', 'pooled_k_stride'])
def _compress_pool_kernel(
    state_cache_ptr: Any,
    state_cache_stride0: Any,
    state_cache_stride1: Any,
    token_to_req_indices_ptr: Any,
    positions_ptr: Any,
    kv_slot_mapping_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    pooled_k_ptr: Any,
    pooled_k_stride: Any,
    HEAD_SIZE: tl.constexpr,
    STATE_WIDTH: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None: ...
def _compress_pool_warmup_inputs(
    *,
    head_dim: int,
    state_width: int,
    compress_ratio: int,
    overlap: bool,
) -> list[dict[str, object]]: ...
@triton_kernel_dispatcher_with_warmup(kernel=_compress_pool_kernel, warmup_inputs=_compress_pool_warmup_inputs)
def compress_pool(
    state_cache: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    positions: torch.Tensor,
    kv_slot_mapping: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    pooled_k: torch.Tensor,
    state_width: int,
    compress_ratio: int,
    overlap: bool,
) -> DispatchSpec: ...
def compute_global_topk_ragged_indices_and_indptr(
    topk_indices: torch.Tensor,
    token_to_req_indices: torch.Tensor,
    block_table: torch.Tensor,
    block_size: int,
    is_valid_token: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _copy_ragged_to_graph_buffers(
    ragged_indices: torch.Tensor,
    ragged_indptr: torch.Tensor,
    ragged_indices_buffer: torch.Tensor,
    ragged_indptr_buffer: torch.Tensor,
    num_rows: int,
    max_entries_per_row: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@dataclass
class DeepseekV4ROCMAiterMLASparseMetadata(DeepseekV4FlashMLAMetadata):
    c128a_decode_topk_ragged_indices: torch.Tensor | None = None
    c128a_decode_topk_ragged_indptr: torch.Tensor | None = None
    for_cudagraph_capture: bool = False
@dataclass
class DeepseekV4ROCMAiterSparseSWAMetadata(DeepseekSparseSWAMetadata):
    decode_swa_ragged_indices: torch.Tensor | None = None
    decode_swa_ragged_indptr: torch.Tensor | None = None
    prefill_swa_ragged_indices: torch.Tensor | None = None
    prefill_swa_ragged_indptr: torch.Tensor | None = None
class DeepseekV4ROCMAiterMLASparseMetadataBuilder(DeepseekV4SparseMLAMetadataBuilder):
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    def __init__(
        self,
        *args: Any,
        kv_cache_spec: AttentionSpec = ...,
        layer_names: list[str] = ...,
        vllm_config: VllmConfig = ...,
        device: device = ...,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV4ROCMAiterMLASparseMetadata: ...
    def build_for_cudagraph_capture(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> DeepseekV4ROCMAiterMLASparseMetadata: ...
    c128a_decode_topk_ragged_indices_buffer: Tensor | None
    c128a_decode_topk_ragged_indptr_buffer: Tensor | None
class DeepseekV4ROCMAiterSparseSWAMetadataBuilder(DeepseekSparseSWAMetadataBuilder):
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    supports_draft_decode_metadata_update: bool = ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        replay_start: torch.Tensor | None = None,
    ) -> DeepseekV4ROCMAiterSparseSWAMetadata: ...
    decode_swa_ragged_indices_buffer: Tensor
    decode_swa_ragged_indptr_buffer: Tensor
    _use_aiter_sparse_mla_prefill: bool
class DeepseekV4ROCMAiterMLASparseBackend(DeepseekV4SparseMLABackend):
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV4ROCMAiterMLASparseMetadataBuilder]: ...
class DeepseekV4ROCMAiterMLAAttention(DeepseekV4Attention):
    backend_cls = DeepseekV4ROCMAiterMLASparseBackend
    def _get_indexer_cls(self, vllm_config: VllmConfig) -> type[DeepseekV4Indexer]: ...
    def __init__(
        self,
        *args: Any,
        vllm_config: Any = ...,
        prefix: str = ...,
        topk_indices_buffer: _torch_Tensor | None = ...,
        aux_stream_list: list[Stream] | None = ...,
    ) -> None: ...
    def _uses_fp8_ds_mla_layout(self) -> bool: ...
    def _run_sequential_pipeline(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        o_padded: torch.Tensor,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _prepare_and_attn(
        self,
        hidden_states: torch.Tensor,
        qr: torch.Tensor | None,
        kv: torch.Tensor | None,
        qr_scale: torch.Tensor | None,
        kv_score: torch.Tensor | None,
        indexer_kv_score: torch.Tensor | None,
        indexer_weights: torch.Tensor | None,
        positions: torch.Tensor,
        o_padded: torch.Tensor,  # type: ignore[override]
    ) -> None: ...
    @classmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    def prepare_attn_preshuffle(self) -> None: ...
    def _prepare_fp8_wo_a(self) -> None: ...
    def prepare_compressor_gemm_fusion(self) -> bool: ...
    def _bpre_attn_gemm(
        self,
        weight: torch.Tensor,
        scale: torch.Tensor,
        x: torch.Tensor,
        reduce_tp: bool,
    ) -> torch.Tensor: ...
    def _fused_wqa_wkv_gemm(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def _run_parallel_input_projections(
        self,
        hidden_states: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    @functools.cached_property
    def _wq_b_uses_aiter_block_scaled(self) -> bool: ...
    def _split_qkv_and_norm(
        self,
        qr_kv: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
    def _o_proj(self, o: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...  # type: ignore[override]
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: torch.Tensor,  # type: ignore[override]
    ) -> None: ...
    def _forward_decode(
        self,
        q: torch.Tensor,
        positions: torch.Tensor | None,
        kv_cache: torch.Tensor | None,
        swa_metadata: DeepseekV4ROCMAiterSparseSWAMetadata,
        attn_metadata: DeepseekV4ROCMAiterMLASparseMetadata | None,
        swa_only: bool,
        output: torch.Tensor,
        adaptive_splits: bool,
    ) -> int: ...
    def _forward_prefill(
        self,
        q: torch.Tensor,
        positions: torch.Tensor,
        compressed_k_cache: torch.Tensor | None,
        swa_k_cache: torch.Tensor,
        output: torch.Tensor,
        attn_metadata: DeepseekV4ROCMAiterMLASparseMetadata | None,
        swa_metadata: DeepseekV4ROCMAiterSparseSWAMetadata,
        inv_rope: bool = False,
    ) -> None: ...
    def _forward_prefill_aiter(
        self,
        q: torch.Tensor,
        compressed_k_cache: torch.Tensor | None,
        swa_k_cache: torch.Tensor,
        output: torch.Tensor,
        attn_metadata: DeepseekV4ROCMAiterMLASparseMetadata | None,
        swa_metadata: DeepseekV4ROCMAiterSparseSWAMetadata,
        positions: torch.Tensor | None = None,
    ) -> None: ...
    def _aiter_sparse_mla(
        self,
        q: torch.Tensor,
        output: torch.Tensor,
        swa_k_cache: torch.Tensor,
        swa_indices: torch.Tensor,
        swa_indptr: torch.Tensor,
        compressed_k_cache: torch.Tensor | None,
        topk_indices: torch.Tensor | None,
        topk_indptr: torch.Tensor | None,
        positions: torch.Tensor | None = None,
    ) -> None: ...
    _has_foreign_kv_writer: bool
    _wqa_wkv_scale: Tensor | None
    _wo_b_scale: Tensor | None
    _wo_a_fp8_weight: Tensor | None
    _wo_a_e8m0_scale: Tensor | None
    _wo_a_cos_cache: Tensor | None
    _wo_a_sin_cache: Tensor | None
    _fused_compressor_weight: Tensor | None
    _fused_compressor_split_sizes: tuple[int, int] | None
    _use_aiter_sparse_mla_decode: bool
    _plain_fp8_kv: bool
    _use_aiter_sparse_mla_prefill: bool
class DeepseekV4RocmMxfp4Compressor(DeepseekCompressor):
    def __init__(
        self,
        vllm_config: VllmConfig,
        *,
        compress_ratio: int = ...,
        hidden_size: int = ...,
        head_dim: int = ...,
        rotate: bool = ...,
        prefix: str = ...,
        k_cache_prefix: Any = ...,
        use_fp4_cache: bool = ...,
    ) -> None: ...
    def _pooled_k(self, num_tokens: int) -> torch.Tensor: ...
    def forward(self, kv_score: torch.Tensor, positions: torch.Tensor, rotary_emb: Any) -> None: ...
    def _compress_norm_rope_store(
        self,
        state_metadata: CompressorMetadata,
        state_cache: torch.Tensor,
        state_width: int,
        positions: torch.Tensor,
        rotary_emb: Any,
        attn_metadata: dict[str, Any],
        pdl_kwargs: dict[Any, Any],
    ) -> None: ...
    num_index_heads: Any
class DeepseekV4RocmMxfp4IndexerCache(DeepseekV4IndexerCache):
    def get_attn_backend(self) -> type[AttentionBackend]: ...
class DeepseekV4RocmMxfp4Indexer(DeepseekV4Indexer):
    def _get_cache_cls(self) -> type[DeepseekV4IndexerCache]: ...
    def _get_compressor_cls(self) -> type[DeepseekCompressor]: ...
    def _get_attn_cls(self) -> type[SparseAttnIndexer]: ...
    def _register_q_quant_warmup(self) -> None: ...
    def _q_rope_quant(
        self,
        positions: torch.Tensor,
        q: torch.Tensor,
        rotary_emb: torch.nn.Module,
        indexer_weights: torch.Tensor,
    ) -> tuple[tuple[torch.Tensor, torch.Tensor], torch.Tensor]: ...
