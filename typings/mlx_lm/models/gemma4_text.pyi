# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from functools import partial
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'gemma4_text'
    hidden_size: int = 1536
    num_hidden_layers: int = 35
    intermediate_size: int = 6144
    num_attention_heads: int = 8
    head_dim: int = 256
    global_head_dim: int = 512
    global_partial_rotary_factor: float = 0.25
    rms_norm_eps: float = 1e-06
    vocab_size: int = 262144
    vocab_size_per_layer_input: int = 262144
    num_key_value_heads: int = 1
    num_global_key_value_heads: Optional[int] = None
    num_kv_shared_layers: int = 20
    pad_token_id: int = 0
    hidden_size_per_layer_input: int = 256
    rope_traditional: bool = False
    partial_rotary_factor: float = 1.0
    rope_parameters: Optional[Dict[Any, Any]] = None
    sliding_window: int = 512
    sliding_window_pattern: int = 5
    max_position_embeddings: int = 131072
    attention_k_eq_v: bool = False
    final_logit_softcapping: float = 30.0
    use_double_wide_mlp: bool = True
    enable_moe_block: bool = False
    num_experts: Optional[int] = None
    top_k_experts: Optional[int] = None
    moe_intermediate_size: Optional[int] = None
    layer_types: Optional[List[str]] = None
    tie_word_embeddings: bool = True
    def __post_init__(self) -> None: ...
class RMSNormNoScale(nn.Module):
    def __init__(self, dim: int, eps: float = 1e-06) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    eps: float
@partial(mx.compile, shapeless=True)
def logit_softcap(softcap: Any, x: Any) -> Any: ...
@partial(mx.compile, shapeless=True)
def _complete_square(x2: Any, y2: Any, xy: Any) -> Any: ...
@partial(mx.compile, shapeless=True)
def geglu(gate: Any, x: Any) -> Any: ...
class MLP(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int = 0) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class Router(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> tuple[Any, Any]: ...
    config: ModelArgs
    eps: float
    proj: Linear
    scale: array
    per_expert_scale: array
    _root_size: Any
class GeGLU(nn.Module):
    def __call__(self, x: Any, gate: Any) -> Any: ...
class Experts(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        top_k_indices: mx.array,
        top_k_weights: mx.array,
    ) -> mx.array: ...
    switch_glu: SwitchGLU
class Attention(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        shared_kv: Optional[tuple[Any, ...]] = None,
        offset: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    layer_idx: int
    layer_type: str | Any
    is_sliding: bool | Any
    has_kv: bool
    head_dim: int
    n_heads: int
    use_k_eq_v: bool
    n_kv_heads: int
    scale: float
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    v_norm: RMSNormNoScale
    rope: Any
class DecoderLayer(nn.Module):
    def __init__(self, config: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        per_layer_input: Optional[mx.array] = None,
        shared_kv: Optional[tuple[Any, ...]] = None,
        offset: Optional[Any] = None,
    ) -> mx.array: ...
    config: ModelArgs
    layer_idx: int
    layer_type: str | Any
    self_attn: Attention
    mlp: MLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    pre_feedforward_layernorm: RMSNorm
    post_feedforward_layernorm: RMSNorm
    enable_moe: bool
    router: Router
    experts: Experts
    post_feedforward_layernorm_1: RMSNorm
    post_feedforward_layernorm_2: RMSNorm
    pre_feedforward_layernorm_2: RMSNorm
    hidden_size_per_layer_input: int
    per_layer_input_gate: Linear | Any
    per_layer_projection: Linear | Any
    post_per_layer_input_norm: RMSNorm | Any
    layer_scalar: array
class Gemma4TextModel(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def _get_per_layer_inputs(
        self,
        input_ids: Optional[mx.array],
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    def _project_per_layer_inputs(
        self,
        input_embeddings: mx.array,
        per_layer_inputs: Optional[mx.array] = None,
    ) -> mx.array: ...
    def _make_masks(self, h: Any, cache: Any) -> list[Any]: ...
    def __call__(
        self,
        inputs: mx.array = None,  # type: ignore[assignment]
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
        per_layer_inputs: Optional[mx.array] = None,
    ) -> Any: ...
    config: ModelArgs
    vocab_size: int
    window_size: int
    sliding_window_pattern: int
    num_hidden_layers: int
    embed_tokens: Embedding
    embed_scale: Any
    layers: list[DecoderLayer]
    norm: RMSNorm
    hidden_size_per_layer_input: int
    embed_tokens_per_layer: Embedding | Any
    embed_tokens_per_layer_scale: Any
    per_layer_input_scale: Any
    per_layer_projection_scale: Any
    per_layer_model_projection: Linear | Any
    per_layer_projection_norm: RMSNorm | Any
    previous_kvs: list[int]
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
        per_layer_inputs: Optional[mx.array] = None,
    ) -> Any: ...
    def sanitize(self, weights: Any) -> dict[Any, Any]: ...
    @property
    def quant_predicate(self): ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    @property
    def head_dim(self) -> int: ...
    @property
    def n_kv_heads(self) -> int: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: Gemma4TextModel
    final_logit_softcapping: float
    tie_word_embeddings: bool
    lm_head: Linear
