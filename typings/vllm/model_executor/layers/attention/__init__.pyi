# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention import (
    attention as attention,
    chunked_local_attention as chunked_local_attention,
    cross_attention as cross_attention,
    encoder_only_attention as encoder_only_attention,
    mla_attention as mla_attention,
    mm_encoder_attention as mm_encoder_attention,
    prefill_prefix_lm_attention as prefill_prefix_lm_attention,
    rswa_attention as rswa_attention,
    static_sink_attention as static_sink_attention,
)
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.attention import Attention as Attention
from vllm.model_executor.layers.attention.chunked_local_attention import (
    ChunkedLocalAttention as ChunkedLocalAttention,
)
from vllm.model_executor.layers.attention.cross_attention import CrossAttention as CrossAttention
from vllm.model_executor.layers.attention.encoder_only_attention import (
    EncoderOnlyAttention as EncoderOnlyAttention,
)
from vllm.model_executor.layers.attention.mla_attention import MLAAttention as MLAAttention
from vllm.model_executor.layers.attention.mm_encoder_attention import (
    MMEncoderAttention as MMEncoderAttention,
)
from vllm.model_executor.layers.attention.prefill_prefix_lm_attention import (
    PrefillPrefixLMAttention as PrefillPrefixLMAttention,
)
from vllm.model_executor.layers.attention.rswa_attention import RSWAAttention as RSWAAttention
from vllm.model_executor.layers.attention.static_sink_attention import (
    StaticSinkAttention as StaticSinkAttention,
)
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase as AttentionLayerBase
def is_deferred_attention_layer(layer: torch.nn.Module) -> bool: ...
__all__ = [
    'Attention',
    'ChunkedLocalAttention',
    'CrossAttention',
    'EncoderOnlyAttention',
    'MLAAttention',
    'MMEncoderAttention',
    'PrefillPrefixLMAttention',
    'RSWAAttention',
    'StaticSinkAttention',
    'is_deferred_attention_layer',
]
