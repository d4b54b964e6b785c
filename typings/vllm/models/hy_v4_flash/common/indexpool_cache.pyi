# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from typing import Any, ClassVar
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.deepseek_v2 import DeepseekV32IndexerCache
from vllm.v1.attention.backend import AttentionCGSupport, AttentionMetadataBuilder
from vllm.v1.attention.backends.mla.indexer import DeepseekV32IndexerBackend, KpoolTailBackend
POOL_PAGE_SIZE: int
@dataclass
class IndexPoolMetadata:
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    num_actual_tokens: int
    max_seq_len: int
class IndexPoolMetadataBuilder(AttentionMetadataBuilder[IndexPoolMetadata]):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: Any,
        layer_names: Any,
        vllm_config: Any,
        device: Any,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: Any,
        common_attn_metadata: Any,
        fast_build: Any = False,
    ) -> IndexPoolMetadata: ...
    def build_for_cudagraph_capture(self, common_attn_metadata: Any) -> Any: ...
    max_model_len: Any
class IndexPoolBackend(DeepseekV32IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> Any: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[Any]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[Any]: ...
    @classmethod
    def supports_pcp(cls) -> bool: ...
class IndexPoolTailBackend(KpoolTailBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> Any: ...
    @classmethod
    def supports_pcp(cls) -> bool: ...
def tail_ring_size(ratio: int, speculative_tokens: int) -> int: ...
class IndexPoolCache(DeepseekV32IndexerCache):
    def __init__(
        self,
        prefix: Any,
        cache_config: Any,
        ratio: Any,
        *,
        tail: Any = False,
    ) -> None: ...
    def get_attn_backend(self) -> Any: ...
    def get_kv_cache_config(self, vllm_config: Any) -> Any: ...
    def bind_kv_cache(self, kv_cache: Any) -> None: ...
    ratio: Any
    tail: Any
