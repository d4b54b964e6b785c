# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
_any_value: Any
from dataclasses import dataclass, field
from typing import Any, Dict, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.pipeline import PipelineMixin
from mlx_lm.models.qwen3_next import (
    Qwen3NextAttention as Attention,
    Qwen3NextRMSNormGated as RMSNormGated,
    Qwen3NextSparseMoeBlock as SparseMoeBlock,
)
@dataclass
class TextModelArgs(BaseModelArgs):
    model_type: str = ''
    hidden_size: int = 4096
    intermediate_size: int = 14336
    num_hidden_layers: int = 32
    num_attention_heads: int = 32
    rms_norm_eps: float = 1e-06
    vocab_size: int = 151936
    num_key_value_heads: int = 8
    max_position_embeddings: int = 131072
    linear_num_value_heads: int = 64
    linear_num_key_heads: int = 16
    linear_key_head_dim: int = 192
    linear_value_head_dim: int = 128
    linear_conv_kernel_dim: int = 4
    tie_word_embeddings: bool = False
    attention_bias: bool = False
    head_dim: Optional[int] = None
    full_attention_interval: int = 4
    num_experts: int = 0
    num_experts_per_tok: int = 0
    decoder_sparse_step: int = 1
    shared_expert_intermediate_size: int = 0
    moe_intermediate_size: int = 0
    norm_topk_prob: bool = True
    rope_parameters: Optional[Dict[str, Union[float, str, bool, List[int]]]] = field(default_factory=_any_value)
    partial_rotary_factor: float = 0.25
    rope_theta: float = 100000.0
    rope_scaling: Optional[Dict[str, Union[float, str]]] = None
    def __post_init__(self) -> None: ...
class GatedDeltaNet(nn.Module):
    def __init__(self, config: TextModelArgs) -> None: ...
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
    in_proj_qkv: Linear
    in_proj_z: Linear
    in_proj_b: Linear
    in_proj_a: Linear
    dt_bias: array
    A_log: array
    norm: RMSNormGated
    out_proj: Linear
    sharding_group: Any | None
class DecoderLayer(nn.Module):
    def __init__(self, args: TextModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    is_linear: bool
    linear_attn: GatedDeltaNet
    self_attn: Attention
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    mlp: SparseMoeBlock | Any
class Qwen3_5TextModel(PipelineMixin, nn.Module):
    def __init__(self, args: TextModelArgs) -> None: ...
    def pipeline(self, group: Any, split: Any = None) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Optional[Any] = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    embed_tokens: Embedding
    norm: RMSNorm
    ssm_idx: int | Any
    fa_idx: int | Any
class TextModel(nn.Module):
    def __init__(self, args: TextModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Optional[Any] = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> mx.array: ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def quant_predicate(self): ...
    @property
    def cast_predicate(self): ...
    args: TextModelArgs
    model_type: str
    model: Qwen3_5TextModel
    lm_head: Linear
    sharding_group: Any | None
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
    @classmethod
    def from_dict(cls, params: Any) -> Any: ...
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    @property
    def model(self) -> Qwen3_5TextModel: ...
    def sanitize(self, weights: Any) -> Any: ...
    def shard(self, group: Any = None) -> None: ...
    @property
    def layers(self) -> Any: ...
    def make_cache(self) -> Any: ...
    @property
    def quant_predicate(self) -> Any: ...
    @property
    def cast_predicate(self) -> Any: ...
    args: ModelArgs
    model_type: str
    language_model: TextModel
