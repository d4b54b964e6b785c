# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    num_hidden_layers: int
    intermediate_size: int
    num_attention_heads: int
    linear_num_value_heads: int
    linear_num_key_heads: int
    linear_key_head_dim: int
    linear_value_head_dim: int
    linear_conv_kernel_dim: int
    num_experts: int
    num_experts_per_tok: int
    decoder_sparse_step: int
    shared_expert_intermediate_size: int
    mlp_only_layers: List[int]
    moe_intermediate_size: int
    rms_norm_eps: float
    vocab_size: int
    num_key_value_heads: int
    rope_theta: float
    partial_rotary_factor: float
    max_position_embeddings: int
    head_dim: int
    norm_topk_prob: bool = False
    tie_word_embeddings: bool = False
    attention_bias: bool = False
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    full_attention_interval: int = 4
class Qwen3NextRMSNormGated(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06) -> None: ...
    def __call__(self, hidden_states: mx.array, gate: mx.array | None = None) -> mx.array: ...
    eps: float
    weight: array
class Qwen3NextAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_key_value_heads: int
    num_attention_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    q_norm: RMSNorm
    k_norm: RMSNorm
    rope: Any
class Qwen3NextMLP(nn.Module):
    def __init__(self, dim: Any, hidden_dim: Any) -> None: ...
    def __call__(self, x: Any) -> mx.array: ...
    gate_proj: Linear
    down_proj: Linear
    up_proj: Linear
class Qwen3NextGatedDeltaNet(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def fix_query_key_value_ordering(
        self,
        mixed_qkvz: mx.array,
        mixed_ba: mx.array,
    ) -> mx.array: ...
    def __call__(
        self,
        inputs: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    hidden_size: int
    num_v_heads: int
    num_k_heads: int
    head_k_dim: int
    head_v_dim: int
    key_dim: int
    value_dim: int
    conv_kernel_size: int
    layer_norm_epsilon: float
    conv_dim: int
    conv1d: Conv1d
    in_proj_qkvz: Linear
    in_proj_ba: Linear
    dt_bias: array
    A_log: array
    norm: Qwen3NextRMSNormGated
    out_proj: Linear
class Qwen3NextSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    norm_topk_prob: bool
    num_experts: int
    top_k: int
    gate: Linear
    switch_mlp: SwitchGLU
    shared_expert: Qwen3NextMLP
    shared_expert_gate: Linear
    sharding_group: Any | None
class Qwen3NextDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    is_linear: bool
    linear_attn: Qwen3NextGatedDeltaNet
    self_attn: Qwen3NextAttention
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    mlp: Qwen3NextSparseMoeBlock | Any
class Qwen3NextModel(PipelineMixin, nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def pipeline(self, group: Any, split: Any = None) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    embed_tokens: Embedding
    norm: RMSNorm
    ssm_idx: int | Any
    fa_idx: int | Any
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    args: ModelArgs
    model_type: str
    model: Qwen3NextModel
    lm_head: Linear
