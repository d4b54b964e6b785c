# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config.model import ModelConfig
from dataclasses import dataclass
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.platforms.interface import DeviceCapability
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.attention.backends.mla.sparse_swa import (
    DeepseekSparseSWAMetadata,
    DeepseekSparseSWAMetadataBuilder,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheSpec
_V41_LAYER_TYPES: dict[int, str]
def deepseek_v41_layer_type(compress_ratio: int) -> str: ...
class DeepseekV41SparseSWAMetadataBuilder(DeepseekSparseSWAMetadataBuilder):
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
        replay_start: torch.Tensor | None = None,
    ) -> DeepseekSparseSWAMetadata: ...
    pcp_size: int
    pcp_rank: int
class DeepseekV4SparseMLABackend(AttentionBackend, metaclass=ABCMeta):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'fp8_ds_mla', 'fp8']
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV4SparseMLAMetadataBuilder]: ...
    @staticmethod
    def get_impl_cls() -> type[Any]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def is_mla(cls) -> bool: ...
    @classmethod
    def is_sparse(cls) -> bool: ...
    @classmethod
    def supports_sink(cls) -> bool: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
@dataclass
class DeepseekV4FlashMLAMetadata(AttentionMetadata):
    num_reqs: int
    max_query_len: int
    max_seq_len: int
    num_actual_tokens: int
    query_start_loc: torch.Tensor
    slot_mapping: torch.Tensor
    block_table: torch.Tensor
    req_id_per_token: torch.Tensor
    block_size: int
    topk_tokens: int
class DeepseekV4SparseMLAMetadataBuilder(AttentionMetadataBuilder[DeepseekV4FlashMLAMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV4FlashMLAMetadata: ...
    model_config: ModelConfig
    pcp_size: int
    pcp_rank: int
    topk_tokens: Any
    req_id_per_token_buffer: Tensor
    compress_ratio: int
    compressed_slot_mapping_buffer: Tensor
class DeepseekV4FlashMLAMetadataBuilder(DeepseekV4SparseMLAMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    @classmethod
    def get_varlen_cudagraph_max_query_len(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> int | None: ...
class DeepseekV4FlashMLABackend(DeepseekV4SparseMLABackend):
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV4FlashMLAMetadataBuilder]: ...
class FlashMLAMegaAttnBackend(DeepseekV4FlashMLABackend):
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['auto', 'fp8_ds_mla', 'fp8', 'nvfp4_ds_mla']
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def supports_compute_capability(cls, capability: DeviceCapability) -> bool: ...
    @classmethod
    def supports_combination(
        cls,
        head_size: int,
        dtype: torch.dtype,
        kv_cache_dtype: CacheDType | None,
        block_size: int | None,
        use_mla: bool,
        has_sink: bool,
        use_sparse: bool,
        use_mm_prefix: bool,
        device_capability: DeviceCapability,
    ) -> str | None: ...
