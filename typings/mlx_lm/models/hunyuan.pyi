# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, Optional, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    num_key_value_heads: int
    attention_bias: bool
    moe_topk: int
    num_experts: int
    num_shared_expert: int
    use_mixed_mlp_moe: bool
    use_qk_norm: bool
    rms_norm_eps: float
    rope_theta: float
    use_cla: bool
    cla_share_factor: 2  # type: ignore[valid-type]
    moe_intermediate_size: Optional[Union[int, list[Any]]] = None
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    tie_word_embeddings: bool = False
    def __post_init__(self) -> None: ...
def _int_or_list(arg: Any, idx: Any) -> Any: ...
class DynamicNTKAlphaRoPE(nn.Module):
    def __init__(self, dims: int, base: float = 10000, scaling_alpha: float = 1.0) -> None: ...
    def __call__(self, x: Any, offset: int = 0) -> array: ...
    dims: int
    _freqs: Any
class Attention(nn.Module):
    def __init__(self, kv_proj: bool, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        kv_states: Any = None,
    ) -> mx.array: ...
    n_heads: int
    n_kv_heads: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    use_qk_norm: bool
    query_layernorm: RMSNorm
    key_layernorm: RMSNorm
    rope: DynamicNTKAlphaRoPE
class MLP(nn.Module):
    def __init__(self, dim: Any, hidden_dim: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class Gate(nn.Module):
    def __init__(self, dim: Any, num_experts: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    wg: Linear
class MoeBlock(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int = 0) -> None: ...
    def __call__(self, x: mx.array) -> Any: ...
    use_shared_mlp: bool
    shared_mlp: MLP
    num_experts: int
    top_k: Any
    gate: Gate
    switch_mlp: SwitchGLU
class DecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, kv_proj: bool, layer_idx: int = 0) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
        shared_kv_states: Optional[Tuple[mx.array, mx.array]] = None,
    ) -> tuple[Any, Any]: ...
    hidden_size: int
    self_attn: Attention
    mlp: MLP | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    args: ModelArgs
class HunYuanModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    args: ModelArgs
    vocab_size: int
    num_hidden_layers: int
    embed_tokens: Embedding
    layers: list[DecoderLayer]
    norm: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> array: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[DecoderLayer]: ...
    args: ModelArgs
    model_type: str
    model: HunYuanModel
