# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config.vllm import VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
class RSWAAttention(Attention):
    def __init__(self, *args: Any, rswa_window: int, **kwargs: Any) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig | None: ...
    _rswa_window: int
