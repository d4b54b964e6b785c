# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Any, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.switch_layers import SwitchGLU
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    attn_layer_offset: int
    attn_layer_period: int
    expert_layer_offset: int
    expert_layer_period: int
    mamba_d_conv: int
    mamba_d_state: int
    mamba_expand: int
    num_experts: int
    num_experts_per_tok: int
    rms_norm_eps: float
    max_position_embeddings: int
    vocab_size: int
    mamba_dt_rank: Union[str, int] = 'auto'
    mamba_proj_bias: bool = False
    mamba_conv_bias: bool = True
    layers_block_type: Optional[List[str]] = None
    tie_word_embeddings: bool = True
    def __post_init__(self) -> None: ...
class JambaMLP(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    gate_proj: Linear
    up_proj: Linear
    down_proj: Linear
class JambaAttention(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    scale: Any
    q_proj: Linear
    k_proj: Linear
    v_proj: Linear
    o_proj: Linear
@mx.compile
def fma(a: Any, b: Any, c: Any) -> Any: ...
class JambaMambaMixer(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def ssm_step(self, x: Any, A: Any, state: Any = None) -> tuple[Any, Any]: ...
    def _process_sequence(
        self,
        x: Any,
        conv_state: Any,
        ssm_state: Any,
    ) -> tuple[Any, tuple[Any, Any]]: ...
    def __call__(self, x: Any, cache: Any) -> Any: ...
    hidden_size: int
    ssm_state_size: int
    conv_kernel_size: int
    intermediate_size: int
    time_step_rank: str | int
    use_conv_bias: bool
    use_bias: bool
    in_proj: Linear
    conv1d: Conv1d
    x_proj: Linear
    dt_proj: Linear
    A_log: array
    D: array
    out_proj: Linear
    dt_layernorm: RMSNorm
    b_layernorm: RMSNorm
    c_layernorm: RMSNorm
class JambaSparseMoeBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_experts_per_tok: int
    router: Linear
    switch_mlp: SwitchGLU
class JambaDecoderLayer(nn.Module):
    def __init__(self, args: ModelArgs, layer_type: str, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array] = None,
        cache: Optional[Any] = None,
    ) -> mx.array: ...
    is_attn: bool
    self_attn: JambaAttention
    mamba: JambaMambaMixer
    feed_forward: JambaSparseMoeBlock
    input_layernorm: RMSNorm
    pre_ff_layernorm: RMSNorm
class JambaModel(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    embed_tokens: Embedding
    layers: list[JambaDecoderLayer]
    final_layernorm: RMSNorm
    attn_idx: int | Any
    ssm_idx: int | Any
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[Any] = None) -> mx.array: ...
    def make_cache(self) -> list[Any]: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[JambaDecoderLayer]: ...
    @property
    def quant_predicate(self): ...
    model_type: str
    args: ModelArgs
    model: JambaModel
    lm_head: Linear
