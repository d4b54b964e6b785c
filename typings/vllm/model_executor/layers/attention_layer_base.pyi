# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from abc import ABC, abstractmethod
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import AttentionBackend, AttentionImpl
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
class AttentionLayerBase(ABC):
    impl: AttentionImpl
    supports_dcp: bool = True
    is_draft_layer: bool = False
    kv_sharing_target_layer_name: str | None = None
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    @abstractmethod
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    @abstractmethod
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig | None: ...
    kv_cache: Tensor
