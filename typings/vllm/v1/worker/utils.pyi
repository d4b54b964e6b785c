# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
_any_value: Any
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.models.interfaces import MultiModalEmbeddings
from vllm.triton_utils import tl, triton
from vllm.utils.mem_utils import MemorySnapshot
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.core.kv_cache_utils import KVCacheBlockCopy
from vllm.v1.kv_cache_interface import (
    AttentionSpec,
    KVCacheConfig,
    KVCacheGroup,
    KVCacheLayerConfig,
    KVCacheLayout,
    KVCacheSpec,
    KVCacheTensor,
)
logger: _VllmLogger
def raise_if_nan_logits(num_nans_in_logits: Mapping[str, int]) -> None: ...
@triton.jit
def _zero_kv_blocks_kernel(
    seg_addrs_ptr: Any,
    seg_block_strides_ptr: Any,
    seg_page_sizes_ptr: Any,
    block_ids_ptr: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
class KVBlockZeroer:
    def __init__(
        self,
        device: torch.device,
        attn_groups_iter: Iterable[AttentionGroup],
        kernel_block_sizes: list[int],
        static_forward_context: dict[str, Any],
        num_blocks: int,
        runner_only_attn_layers: set[str] | None = None,
    ) -> None: ...
    def zero_block_ids(self, block_ids: list[int]) -> None: ...
    def warmup(self, num_kv_blocks: int) -> None: ...
    device: _torch__C_device
    _meta: tuple[Tensor, Tensor, Tensor, int, int, int] | None
@dataclass(eq=False, slots=True)
class AttentionGroup:
    backend: type[AttentionBackend]
    layer_names: list[str]
    kv_cache_spec: KVCacheSpec
    kv_cache_group_id: int
    kernel_block_size: int | None = None
    kernel_block_stride: int = 0
    kernel_block_table: torch.Tensor | None = None
    kernel_block_offsets: torch.Tensor | None = None
    metadata_builders: list[AttentionMetadataBuilder] = field(default_factory=_any_value)
    def create_metadata_builders(
        self,
        vllm_config: Any,
        device: Any,
        kernel_block_size: int | None = None,
        num_metadata_builders: int = 1,
        kv_cache_group: KVCacheGroup | None = None,
    ) -> None: ...
    def build_metadata(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        ubatch_idx: int = 0,
        common_prefix_len: int = 0,
        **kwargs: Any,
    ) -> Any: ...
    def build_metadata_for_cudagraph_capture(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        ubatch_idx: int = 0,
    ) -> Any: ...
    def _with_kernel_block_table(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        ubatch_idx: int = 0,
    ) -> CommonAttentionMetadata: ...
    def map_to_kernel_block_table(
        self,
        block_table: torch.Tensor,
        ubatch_idx: int = 0,
    ) -> torch.Tensor: ...
    def map_kv_cache_to_kernel_blocks(self, kv_cache: torch.Tensor) -> torch.Tensor: ...
    def map_kv_cache_to_manager_blocks(
        self,
        kv_cache: torch.Tensor,
        num_blocks: int,
    ) -> torch.Tensor: ...
    def get_metadata_builder(self, ubatch_id: int = 0) -> AttentionMetadataBuilder: ...
    @property
    def supports_draft_decode_metadata_update(self) -> bool: ...
    def update_draft_decode_metadata(self, attn_metadata: Mapping[str, Any]) -> None: ...
def groups_with_metadata_builders(groups: Iterable[AttentionGroup]) -> list[AttentionGroup]: ...
def map_kv_caches_to_kernel_blocks(
    kv_caches: dict[str, torch.Tensor],
    attn_groups: Iterable[AttentionGroup],
) -> dict[str, torch.Tensor]: ...
def customize_attention_spec(
    backend: type[AttentionBackend],
    spec: AttentionSpec,
    layer_name: str,
) -> AttentionSpec: ...
def customize_layer_config(
    backend: type[AttentionBackend],
    layer_config: KVCacheLayerConfig,
    layer_name: str,
) -> KVCacheLayerConfig: ...
def _block_size_is_supported(
    supported_sizes: Sequence[list[int | MultipleOf]],
    block_size: int,
) -> bool: ...
def select_common_block_size(
    kv_manager_block_size: int,
    backends: list[type[AttentionBackend]],
    kv_cache_specs: Sequence[KVCacheSpec | None] | None = None,
    layer_names: Sequence[list[str]] | None = None,
) -> int: ...
def allocate_kv_cache(
    kv_cache_config: KVCacheConfig,
    device: torch.device,
    layout: KVCacheLayout,
    kernel_block_sizes: list[int] | None = None,
    allocate: Callable[[int], torch.Tensor] | None = None,
) -> dict[str, torch.Tensor]: ...
def layer_spec_for_tensor(
    kv_cache_config: KVCacheConfig,
    tensor: KVCacheTensor,
) -> tuple[int, KVCacheSpec]: ...
def layer_kernel_block_size(group_id: int, kernel_block_sizes: list[int] | None) -> int | None: ...
def _allocate_kv_cache_buffer(raw_size: int, device: torch.device) -> torch.Tensor: ...
def prepare_kernel_block_sizes(
    kv_cache_config: KVCacheConfig,
    attn_groups: list[list[AttentionGroup]],
) -> list[int]: ...
def sanity_check_mm_encoder_outputs(
    mm_embeddings: MultiModalEmbeddings,
    expected_num_items: int,
) -> None: ...
def reserve_encoder_cache_residency(
    encoder_outputs: dict[str, torch.Tensor],
    dummy_outputs: Sequence[torch.Tensor],
    encoder_cache_size: int,
) -> int: ...
def request_memory(
    init_snapshot: MemorySnapshot,
    cache_config: CacheConfig,
    external_weight_memory: int = 0,
) -> int: ...
def add_kv_sharing_layers_to_kv_cache_groups(
    shared_kv_cache_layers: dict[str, str],
    kv_cache_groups: list[KVCacheGroup],
    runner_only_attn_layers: set[str] | None = None,
) -> None: ...
def bind_kv_cache(
    kv_caches: dict[str, torch.Tensor],
    forward_context: dict[str, Attention],
    runner_kv_caches: list[torch.Tensor],
    num_attn_module: int = 1,
    layer_kv_caches: dict[str, torch.Tensor] | None = None,
) -> None: ...
def bind_kv_cache_to_layers(
    kv_caches: dict[str, torch.Tensor],
    forward_context: dict[str, Attention],
) -> None: ...
def clear_layer_kv_caches(layers: Iterable[Any]) -> None: ...
def _block_copy_runs(blocks: torch.Tensor, block_ids: np.ndarray) -> np.ndarray: ...
@triton.jit(do_not_specialize=['num_runs'])
def _copy_runs_kernel(
    runs_ptr: Any,
    num_runs: Any,
    WORD: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def copy_kv_cache_blocks_inplace(
    kv_caches: Iterable[torch.Tensor],
    num_blocks: int,
    kv_cache_block_copies: Sequence[KVCacheBlockCopy],
) -> None: ...
def is_uniform_query_len(num_reqs: int, num_tokens: int, max_query_len: int) -> bool: ...
def get_uniform_decode_token_count(
    num_reqs: int,
    num_tokens: int,
    max_query_len: int,
    decode_graph_eligible: bool,
) -> int | None: ...
@dataclass(slots=True)
class EncoderTimingStats:
    encoder_forward_secs: float = 0.0
    num_encoder_calls: int = 0
    def to_dict(self) -> dict[str, float | int]: ...
