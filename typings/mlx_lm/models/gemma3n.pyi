# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.positional_encoding import RoPE  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class TextConfig(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    head_dim: int
    rms_norm_eps: float
    vocab_size: int
    num_key_value_heads: int
    num_kv_shared_layers: int
    vocab_size_per_layer_input: int
    sliding_window: int
    max_position_embeddings: int
    rope_local_base_freq: float
    rope_theta: float
    final_logit_softcapping: float
    layer_types: List[str]
    activation_sparsity_pattern: List[float]
    hidden_size_per_layer_input: int
    altup_num_inputs: int
    altup_coef_clip: float
    altup_correct_scale: bool
    altup_active_idx: int
    laurel_rank: int
    rope_scaling: Optional[Dict[Any, Any]] = None
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
class RMSNoScale(nn.Module):
    def __init__(self, eps: float = 1e-05) -> None: ...
    def __call__(self, x: Any) -> array: ...
    eps: float
class Gemma3nLaurelBlock(nn.Module):
    def __init__(self, config: TextConfig) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    config: TextConfig
    linear_left: Linear
    linear_right: Linear
    post_laurel_norm: RMSNorm
class Gemma3nAttention(nn.Module):
    def __init__(self, config: TextConfig, layer_idx: int, is_kv_shared_layer: bool) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        offset: int = 0,
    ) -> mx.array: ...
    is_sliding: bool
    n_heads: int
    n_kv_heads: int
    repeats: int
    head_dim: int
    layer_idx: int
    scale: float
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    v_norm: RMSNoScale
    is_kv_shared_layer: bool
    rope: RoPE
@partial(mx.compile, shapeless=True)
def gelu_topk(inputs: Any, std_multiplier: Any) -> Any: ...
class MLP(nn.Module):
    def __init__(self, config: TextConfig, layer_idx: int = 0) -> None: ...
    def __call__(self, x: mx.array) -> Any: ...
    config: TextConfig
    hidden_size: int
    intermediate_size: int
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
    activation_sparsity: float
    _std_multiplier: array
class Gemma3nAltUp(nn.Module):
    def __init__(self, config: TextConfig) -> None: ...
    def compute_router_modalities(self, x: mx.array) -> mx.array: ...
    def predict(self, x: mx.array) -> mx.array: ...
    def correct(self, predictions: mx.array, activated: mx.array) -> Any: ...
    config: TextConfig
    correct_output_scale: array
    correction_coefs: Linear
    prediction_coefs: Linear
    modality_router: Linear
    router_norm: RMSNorm
class Gemma3nDecoderLayer(nn.Module):
    def __init__(self, config: TextConfig, layer_idx: int, is_kv_shared_layer: bool) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        per_layer_input: Optional[mx.array] = None,
        offset: int = 0,
    ) -> Any: ...
    config: TextConfig
    hidden_size: int
    layer_idx: int
    self_attn: Gemma3nAttention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    pre_feedforward_layernorm: RMSNorm
    post_feedforward_layernorm: RMSNorm
    is_sliding: bool
    hidden_size_per_layer_input: int
    altup: Gemma3nAltUp
    laurel: Gemma3nLaurelBlock
    per_layer_input_gate: Linear
    per_layer_projection: Linear
    post_per_layer_input_norm: RMSNorm
@partial(mx.compile, shapeless=True)
def logit_softcap(softcap: Any, x: Any) -> Any: ...
class LanguageModel(nn.Module):
    def __init__(self, config: TextConfig) -> None: ...
    def __call__(
        self,
        inputs: mx.array = None,  # type: ignore[assignment]
        cache: Any = None,
        input_embeddings: mx.array = None,  # type: ignore[assignment]
    ) -> Any: ...
    def get_per_layer_inputs(self, input_ids: mx.array) -> mx.array: ...
    def project_per_layer_inputs(
        self,
        inputs_embeds: mx.array,
        per_layer_inputs: mx.array,
    ) -> mx.array: ...
    def make_cache(self) -> list[Any]: ...
    config: TextConfig
    hidden_size: int
    hidden_size_per_layer_input: int
    vocab_size: int
    vocab_size_per_layer_input: int
    num_hidden_layers: int
    final_logit_softcapping: float
    first_kv_shared_layer_idx: int
    embed_tokens: Embedding
    layers: list[Gemma3nDecoderLayer]
    embed_tokens_per_layer: Embedding
    per_layer_model_projection: Linear
    per_layer_projection_norm: RMSNorm
    altup_projections: list[Linear]
    altup_unembed_projections: list[Linear]
    norm: RMSNorm
    first_sliding_idx: int
    first_full_idx: int
    sliding_window: int
    layer_idx_to_cache_idx: list[int]
class Gemma3n(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    def make_cache(self) -> Any: ...
    language_model: LanguageModel
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[Gemma3nDecoderLayer]: ...
    def make_cache(self) -> Any: ...
    args: ModelArgs
    model: Gemma3n
    model_type: str
