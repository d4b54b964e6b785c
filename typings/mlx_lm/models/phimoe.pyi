# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
from typing import Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'phimoe'
    vocab_size: int = 32064
    hidden_size: int = 4096
    intermediate_size: int = 6400
    num_hidden_layers: int = 32
    num_attention_heads: int = 32
    num_key_value_heads: int = 8
    max_position_embeddings: int = 131072
    original_max_position_embeddings: int = 4096
    rms_norm_eps: float = 1e-06
    rope_scaling: Dict[str, Union[float, List[float]]] = None  # type: ignore[assignment]
    num_local_experts: int = 16
    num_experts_per_tok: int = 2
    rope_theta: float = 10000.0
    router_jitter_noise: float = 0.01
class Attention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Any = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    rope: Any
def sparsemixer(gates: mx.array, *, top_k: int, jitter_eps: float) -> tuple[mx.array, mx.array]: ...
class PhiMoESparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    hidden_dim: int
    ffn_dim: int
    num_experts: int
    top_k: int
    jitter_eps: float
    gate: Linear
    switch_mlp: SwitchGLU
class PhiMoEDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Any = None,
    ) -> mx.array: ...
    hidden_size: int
    self_attn: Attention
    block_sparse_moe: PhiMoESparseMoeBlock
    input_layernorm: LayerNorm
    post_attention_layernorm: LayerNorm
class PhiMoEModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> mx.array: ...
    args: ModelArgs
    vocab_size: int
    embed_tokens: Embedding
    layers: list[PhiMoEDecoderLayer]
    norm: LayerNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[PhiMoEDecoderLayer]: ...
    model_type: str
    args: ModelArgs
    model: PhiMoEModel
    lm_head: Linear
