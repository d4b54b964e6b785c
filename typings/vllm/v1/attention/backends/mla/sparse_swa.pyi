# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass, field
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.attention.ops.flashmla import FlashMLASchedMeta
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
_LAYER_TYPE_SWAONLY: str
_LAYER_TYPE_C4A: str
_LAYER_TYPE_C128A: str
_LAYER_TYPE_C1A: str
_LAYER_TYPE_C2A: str
def _layer_type_for(compress_ratio: int) -> str: ...
class DeepseekV4SWACache(torch.nn.Module, AttentionLayerBase):
    def __init__(
        self,
        head_dim: int,
        window_size: int,
        dtype: torch.dtype,
        prefix: str,
        cache_config: CacheConfig,
        backend_cls: type[AttentionBackend] | None = None,
        block_size: int = 64,
        packed_bytes_per_token: int = 584,
        packed_page_alignment: int = 576,
        packed_block_stride_alignment: int | None = None,
        bounded_replay: bool = False,
    ) -> None: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def forward(self) -> Any: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    backend_cls: type[AttentionBackend]
    bounded_replay: bool
    head_dim: int
    window_size: int
    prefix: str
    cache_config: CacheConfig
    dtype: _torch__C_dtype
    packed_bytes_per_token: int
    packed_page_alignment: int
    packed_block_stride_alignment: int | None
    block_size: int
class DeepseekSparseSWABackend(AttentionBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def get_preferred_block_size(cls, default_block_size: int) -> int: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekSparseSWAMetadataBuilder]: ...
@dataclass
class DeepseekSparseSWAMetadata:
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    block_size: int
    seq_lens: torch.Tensor | None = None
    query_start_loc: torch.Tensor | None = None
    query_start_loc_cpu: torch.Tensor | None = None
    is_valid_token: torch.Tensor | None = None
    token_to_req_indices: torch.Tensor | None = None
    decode_swa_indices: torch.Tensor | None = None
    decode_swa_lens: torch.Tensor | None = None
    decode_swa_width: int = 0
    prefill_swa_indices: torch.Tensor | None = None
    prefill_swa_lens: torch.Tensor | None = None
    prefill_left_visible: torch.Tensor | None = None
    prefill_right_visible: torch.Tensor | None = None
    replay_start: torch.Tensor | None = None
    cache_slot_mapping: torch.Tensor | None = None
    cache_positions: torch.Tensor | None = None
    num_decodes: int = 0
    num_prefills: int = 0
    num_decode_tokens: int = 0
    num_prefill_tokens: int = 0
    max_decode_query_len: int = 1
    flashinfer_decode_topk_lens: torch.Tensor | None = None
    flashinfer_decode_seq_lens: torch.Tensor | None = None
    prefill_seq_lens: torch.Tensor | None = None
    prefill_seq_lens_cpu: torch.Tensor | None = None
    prefill_gather_lens: torch.Tensor | None = None
    prefill_query_lens_cpu: torch.Tensor | None = None
    prefill_window_size: int = 0
    prefill_max_model_len: int = 0
    prefill_max_num_batched_tokens: int = 0
    tile_sched_swaonly: FlashMLASchedMeta | None = None
    tile_sched_c4a: FlashMLASchedMeta | None = None
    tile_sched_c128a: FlashMLASchedMeta | None = None
    tile_sched_c1a: FlashMLASchedMeta | None = None
    tile_sched_c2a: FlashMLASchedMeta | None = None
    flashinfer_sparse_index_cache: dict[str, tuple[torch.Tensor, torch.Tensor]] = field(default_factory=dict)
    def get_prefill_chunk_plan(
        self,
        compress_ratio: int,
        prefill_chunk_size: int,
        has_compressed: bool | None = None,
    ) -> list[tuple[int, int, int, int]]: ...
class ComputePrefillMetadataKernel(VllmTritonJitKernel[ComputePrefillMetadataKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        block_size: int
    @staticmethod
    @triton.jit(do_not_specialize=['num_prefills', 'num_decodes', 'window_size'])
    def kernel(
        prefill_gather_lens_ptr: Any,
        seq_lens_ptr: Any,
        query_start_loc_ptr: Any,
        replay_start_ptr: Any,
        num_prefills: Any,
        num_decodes: Any,
        window_size: Any,
        BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(self, *, num_prefills: int) -> CompileKey: ...
    def get_warmup_keys(self, vllm_config: VllmConfig) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        prefill_gather_lens: torch.Tensor,
        seq_lens: torch.Tensor,
        query_start_loc: torch.Tensor,
        replay_start: torch.Tensor,
        num_prefills: int,
        num_decodes: int,
        window_size: int,
    ) -> LaunchSpec: ...
class DeepseekSparseSWAMetadataBuilder(AttentionMetadataBuilder):
    reorder_batch_threshold: int | None = None
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    supports_draft_decode_metadata_update: bool = ...
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        replay_start: torch.Tensor | None = None,
    ) -> DeepseekSparseSWAMetadata: ...
    def _build_image_visibility(
        self,
        num_reqs: int,
        mm_ranges: dict[int, list[tuple[int, int]]],
        num_decode_tokens: int,
        num_prefill_tokens: int,
        seq_lens: torch.Tensor,
        query_start_loc: torch.Tensor,
        token_to_req_indices: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def update_draft_decode_metadata(self, metadata: DeepseekSparseSWAMetadata) -> None: ...
    def build_tile_scheduler(
        self,
        num_decode_tokens: int,
    ) -> dict[str, FlashMLASchedMeta | None]: ...
    def _build_deepseek_v4_metadata(
        self,
        num_decodes: int,
        num_prefills: int,
        seq_lens: torch.Tensor,
        seq_lens_cpu: torch.Tensor | None,
        query_start_loc: torch.Tensor,
        query_start_loc_cpu: torch.Tensor,
        replay_start: torch.Tensor,
    ) -> dict[str, torch.Tensor | int | None]: ...
    head_size: int
    compress_ratio: int
    block_size: int
    max_model_len: int
    max_num_batched_tokens: int
    num_speculative_tokens: int
    decode_threshold: int
    window_size: Any
    max_image_tokens: Any | int
    prefill_index_width: Any
    _layer_types: set[str]
    token_to_req_indices: Tensor
    decode_swa_indices: Tensor
    decode_swa_lens: Tensor
    prefill_swa_indices: Tensor
    prefill_swa_lens: Tensor
    left_visible: Tensor
    right_visible: Tensor
    span_indptr: Tensor
    span_starts: Tensor
    span_ends: Tensor
    is_valid_token: Tensor
    is_dspark: bool
    noncausal_index_width: int
    decode_swa_indices_noncausal: Tensor | None
    _max_tokens: int
    no_replay_start: Tensor
@triton.jit(do_not_specialize=['token_offset'])
def _compute_image_visibility_kernel(
    left_visible_ptr: Any,
    right_visible_ptr: Any,
    span_indptr_ptr: Any,
    span_starts_ptr: Any,
    span_ends_ptr: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    token_to_req_indices_ptr: Any,
    max_image_tokens: Any,
    token_offset: Any,
) -> None: ...
@triton.jit(do_not_specialize=['swa_indices_stride', 'block_table_stride', 'token_offset'])
def _compute_swa_indices_and_lens_kernel(
    swa_indices_ptr: Any,
    swa_indices_stride: Any,
    swa_lens_ptr: Any,
    window_size: Any,
    index_width: Any,
    left_visible_ptr: Any,
    right_visible_ptr: Any,
    query_start_loc_ptr: Any,
    seq_lens_ptr: Any,
    token_to_req_indices_ptr: Any,
    is_valid_token_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    replay_start_ptr: Any,
    token_offset: Any,
    HAS_IMAGE: tl.constexpr,
    TRITON_BLOCK_SIZE: tl.constexpr,
) -> None: ...
class ComputeSWAIndicesAndLensKernel(VllmTritonJitKernel[ComputeSWAIndicesAndLensKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        window_size: int
        index_width: int
        has_image: int
        block_size: int
        triton_block_size: int
    kernel: staticmethod[..., Any] = ...
    def dispatch(self, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        window_size: int,
        block_size: int,
        max_image_tokens: int = 0,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        swa_indices: torch.Tensor,
        swa_lens: torch.Tensor,
        window_size: int,
        index_width: int,
        left_visible: torch.Tensor,
        right_visible: torch.Tensor,
        query_start_loc: torch.Tensor,
        seq_lens: torch.Tensor,
        token_to_req_indices: torch.Tensor,
        is_valid_token: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        replay_start: torch.Tensor,
        *,
        num_tokens: int,
        token_offset: int,
        has_image: bool = False,
    ) -> LaunchSpec: ...
class ComputeDSparkNoncausalSWAIndicesKernel(VllmTritonJitKernel[ComputeDSparkNoncausalSWAIndicesKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        window_size: int
        index_width: int
        block_size: int
        triton_block_size: int
    @staticmethod
    @triton.jit(do_not_specialize=['swa_indices_stride', 'block_table_stride', 'token_offset'])
    def kernel(
        swa_indices_ptr: Any,
        swa_indices_stride: Any,
        swa_lens_ptr: Any,
        window_size: Any,
        index_width: Any,
        query_start_loc_ptr: Any,
        seq_lens_ptr: Any,
        token_to_req_indices_ptr: Any,
        is_valid_token_ptr: Any,
        block_table_ptr: Any,
        block_table_stride: Any,
        block_size: Any,
        token_offset: Any,
        TRITON_BLOCK_SIZE: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        window_size: int,
        num_speculative_tokens: int,
        block_size: int,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        window_size: int,
        num_speculative_tokens: int,
        block_size: int,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        swa_indices: torch.Tensor,
        swa_lens: torch.Tensor,
        window_size: int,
        index_width: int,
        query_start_loc: torch.Tensor,
        seq_lens: torch.Tensor,
        token_to_req_indices: torch.Tensor,
        is_valid_token: torch.Tensor,
        block_table: torch.Tensor,
        block_size: int,
        *,
        num_tokens: int,
        token_offset: int,
    ) -> LaunchSpec: ...
_COMPUTE_PREFILL_METADATA_KERNEL: ComputePrefillMetadataKernel
_COMPUTE_SWA_INDICES_AND_LENS_KERNEL: ComputeSWAIndicesAndLensKernel
_COMPUTE_DSPARK_NONCAUSAL_SWA_INDICES_KERNEL: ComputeDSparkNoncausalSWAIndicesKernel
