# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from typing import ClassVar, Protocol
from vllm.config import VllmConfig
from vllm.v1.attention.backend import AttentionBackend, AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import KVCacheSpec
def requires_mm_prefix(
    metadata: CommonAttentionMetadata,
    *,
    unclamped_window: bool = False,
) -> bool: ...
def _has_unclamped_window(layers: Any) -> bool: ...
class CompositeAttentionRouting(Protocol):
    capture_variant: ClassVar[int]
    def __init__(self, layer_names: list[str], vllm_config: VllmConfig) -> None: ...
    def select(self, metadata: CommonAttentionMetadata) -> int: ...
    @staticmethod
    def get_cudagraph_support(
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    @staticmethod
    def variant_uses_mm_prefix(variant: int) -> bool: ...
class MMPrefixAttentionRouting(CompositeAttentionRouting):
    def __init__(self, layer_names: list[str], vllm_config: VllmConfig) -> None: ...
    def select(self, metadata: CommonAttentionMetadata) -> int: ...
    capture_variant: ClassVar[int] = 1
    @staticmethod
    def get_cudagraph_support(
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    @staticmethod
    def variant_uses_mm_prefix(variant: int) -> bool: ...
    unclamped_window: bool
def _intersect_kernel_block_sizes(
    first: type[AttentionBackend],
    second: type[AttentionBackend],
    kv_cache_spec: KVCacheSpec | None = None,
) -> Any: ...
@functools.cache
def create_composite_attention_backend(
    general_backend: type[AttentionBackend],
    causal_backend: type[AttentionBackend],
    *,
    name: str,
    backend_name: str,
    module: str,
    routing_policy: type[CompositeAttentionRouting],
    head_sizes: tuple[int, ...] = (),
    kernel_block_sizes: tuple[int, ...] = (),
    device_major: int | None = None,
) -> type[AttentionBackend]: ...
