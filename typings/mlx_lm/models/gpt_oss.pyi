# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str = 'gpt_oss'
    num_hidden_layers: int = 36
    num_local_experts: int = 128
    num_experts_per_tok: int = 4
    vocab_size: int = 201088
    rms_norm_eps: float = 1e-05
    hidden_size: int = 2880
    intermediate_size: int = 2880
    head_dim: int = 64
    num_attention_heads: int = 64
    num_key_value_heads: int = 8
    sliding_window: int = 128
    rope_theta: int = 150000
    rope_scaling: Any = None
    layer_types: list[Any] = None  # type: ignore[assignment]
def mlx_topk(a: Any, k: Any, axis: Any = -1) -> tuple[array, array]: ...
class AttentionBlock(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, mask: mx.array, cache: Any = None) -> mx.array: ...
    head_dim: int
    num_attention_heads: int
    num_key_value_heads: int
    num_key_value_groups: int
    sinks: array
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
    sm_scale: float
    rope: Any
class MLPBlock(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    hidden_size: int
    num_local_experts: int
    num_experts_per_tok: int
    experts: SwitchGLU
    router: Linear
    sharding_group: Group | Any | None
class TransformerBlock(nn.Module):
    def __init__(self, config: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, mask: mx.array, cache: Any = None) -> mx.array: ...
    self_attn: AttentionBlock
    mlp: MLPBlock
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class GptOssMoeModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    embed_tokens: Embedding
    norm: RMSNorm
    layer_types: list[Any]
    layers: list[TransformerBlock]
    window_size: int
    swa_idx: int
    ga_idx: int
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    def shard(self, group: Optional[mx.distributed.Group] = None) -> None: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    @property
    def quant_predicate(self): ...
    def make_cache(self) -> list[Any]: ...
    args: ModelArgs
    model_type: str
    model: GptOssMoeModel
    lm_head: Linear
