# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass, field
from typing import Any, Dict, List, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    num_experts: int
    num_experts_per_tok: int
    moe_intermediate_size: int
    rms_norm_eps: float
    vocab_size: int
    num_key_value_heads: int
    head_dim: int
    tie_word_embeddings: bool
    max_position_embeddings: int
    norm_topk_prob: bool
    sliding_window: int
    layer_types: List[str]
    rope_parameters: Dict[str, Any] = field(default_factory=dict)
def _rope_for(layer_type: str, args: ModelArgs) -> Any: ...
class Attention(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: Any
class MellumSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_experts: int
    top_k: int
    norm_topk_prob: bool
    gate: Linear
    switch_mlp: SwitchGLU
class MellumDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    self_attn: Attention
    mlp: MellumSparseMoeBlock
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class MellumModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: list[MellumDecoderLayer]
    norm: RMSNorm
    _first_full: int
    _first_sliding: int | None
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    @property
    def layers(self) -> list[MellumDecoderLayer]: ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: MellumModel
    lm_head: Linear
