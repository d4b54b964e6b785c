# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
@PluggableLayer.register('qwen2_decoder')
class CustomQwen2Decoder(PluggableLayer):
    def __init__(
        self,
        decoder_layer: int = 24,
        max_position_embeddings: int = 131072,
        hidden_dimension: int = 896,
        num_attention_heads: int = 14,
        num_key_value_heads: int = 2,
        intermediate_size: int = 4864,
        vocab_size: int = 151936,
        attn_implementation: str = 'sdpa',
        rms_norm_eps: float = 1e-06,
        rope_theta: float = 1000000.0,
        attention_dropout: float = 0.0,
        hidden_act: str = 'silu',
        initializer_range: float = 0.02,
    ) -> None: ...
    def _create_custom_model(self, config: Any) -> Any: ...
    def forward(
        self,
        inputs_embeds: torch.Tensor,
        token_type_ids: torch.Tensor,
        attention_mask: torch.Tensor = None,  # type: ignore[assignment]
        **kwargs: Any,
    ) -> Any: ...
    model: Any
class Qwen2Decoder2Encoder(nn.Module):
    def __init__(
        self,
        decoder_layer: int,
        hidden_dimension: int,
        num_attention_heads: int,
        num_key_value_heads: int,
        intermediate_size: int,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    model: CustomQwen2Decoder
    query_768: Embedding
    query_1024: Embedding
def build_qwen2_decoder_as_encoder(
    decoder_layer: Any = 24,
    hidden_dimension: Any = 896,
    num_attention_heads: Any = 14,
    num_key_value_heads: Any = 2,
    intermediate_size: Any = 4864,
) -> Qwen2Decoder2Encoder: ...
