# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.models.hy_v4.nvidia.attention import (
    HYV4MLAAttention as _HYV4MLAAttention,
    is_skip_topk_indexer_weight as is_skip_topk_indexer_weight,
    sparse_layer_ids as sparse_layer_ids,
)
from vllm.v1.attention.backend import AttentionBackend
logger: _VllmLogger
class HYV4MLAAttention(_HYV4MLAAttention):
    def _resolve_sink_backend(self, kv_cache_dtype: str) -> type[AttentionBackend] | None: ...
__all__ = ['HYV4MLAAttention', 'is_skip_topk_indexer_weight', 'sparse_layer_ids']
