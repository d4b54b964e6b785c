# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class TextArgs(BaseModelArgs):
    attention_bias: bool
    attention_chunk_size: int
    head_dim: int
    hidden_size: int
    interleave_moe_layer_step: int
    intermediate_size: int
    intermediate_size_mlp: int
    max_position_embeddings: int
    model_type: str
    num_attention_heads: int
    num_experts_per_tok: int
    num_hidden_layers: int
    num_key_value_heads: int
    num_local_experts: int
    rms_norm_eps: float
    rope_scaling: Any
    rope_theta: float
    use_qk_norm: bool
    vocab_size: int
    attn_temperature_tuning: int = 4
    floor_scale: int = 8192
    attn_scale: float = 0.1
@dataclass
class ModelArgs(BaseModelArgs):
    text_config: Union[TextArgs, dict[Any, Any]]
    model_type: str
    def __post_init__(self) -> None: ...
class Attention(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    use_rope: int
    attn_temperature_tuning: int
    floor_scale: int
    attn_scale: float
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    use_qk_norm: int
    rope: Any
class MLP(nn.Module):
    def __init__(self, args: ModelArgs, intermediate_size: Optional[int] = None) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class MoE(nn.Module):
    def __init__(self, args: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    top_k: Any
    num_experts: Any
    experts: SwitchGLU
    router: Linear
    shared_expert: MLP
class TransformerBlock(nn.Module):
    def __init__(self, args: TextArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_attention_heads: int
    hidden_size: int
    self_attn: Attention
    is_moe_layer: bool
    feed_forward: MoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    args: TextArgs
class LlamaModel(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: TextArgs
    vocab_size: int
    num_hidden_layers: int
    embed_tokens: Embedding
    layers: list[TransformerBlock]
    norm: RMSNorm
    attention_chunk_size: int
class LanguageModel(nn.Module):
    def __init__(self, args: TextArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: TextArgs
    model_type: str
    model: LlamaModel
    lm_head: Linear
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    language_model: LanguageModel
