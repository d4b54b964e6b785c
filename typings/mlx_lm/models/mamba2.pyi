# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import Optional, Tuple, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.cache import ArraysCache
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    num_heads: int
    head_dim: int
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    state_size: int
    num_hidden_layers: int
    layer_norm_epsilon: float
    conv_kernel: int
    n_groups: int
    use_bias: bool
    use_conv_bias: bool
    tie_word_embeddings: bool
    time_step_limit: Tuple[float, float]
    time_step_rank: Union[int, str]
    ssm_state_size: Optional[int] = None
    max_position_embeddings: int = 2056
    def __post_init__(self) -> None: ...
class MambaRMSNormGated(nn.Module):
    def __init__(self, hidden_size: int, eps: float = 1e-06) -> None: ...
    def __call__(self, hidden_states: mx.array, gate: mx.array = None) -> mx.array: ...  # type: ignore[assignment]
    eps: float
    weight: array
class Mamba2Block(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def _conv(
        self,
        conv_input: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def _ssm(
        self,
        hidden_states: mx.array,
        B: mx.array,
        C: mx.array,
        dt: mx.array,
        cache: Optional[ArraysCache],
        mask: Optional[mx.array],
    ) -> mx.array: ...
    def __call__(
        self,
        hidden_states: mx.array,
        mask: Optional[mx.array],
        cache: Optional[ArraysCache] = None,
    ) -> mx.array: ...
    layer_idx: int
    num_heads: int
    hidden_size: int
    ssm_state_size: int | None
    conv_kernel_size: int
    intermediate_size: int
    use_conv_bias: bool
    n_groups: int
    head_dim: int
    time_step_limit: tuple[float, float]
    heads_per_group: int
    use_bias: bool
    conv_dim: int
    conv1d: Conv1d
    in_proj: Linear
    dt_bias: array
    A_log: array
    D: array
    norm: MambaRMSNormGated
    out_proj: Linear
class ResidualBlock(nn.Module):
    def __init__(self, args: ModelArgs, layer_idx: int) -> None: ...
    def __call__(
        self,
        x: mx.array,
        mask: Optional[mx.array],
        cache: Optional[ArraysCache] = None,
    ) -> mx.array: ...
    mixer: Mamba2Block
    norm: RMSNorm
class Mamba2(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Optional[list[ArraysCache]] = None) -> mx.array: ...
    args: ModelArgs
    embeddings: Embedding
    layers: list[ResidualBlock]
    norm_f: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Optional[list[ArraysCache]] = None) -> mx.array: ...
    def make_cache(self, batch_size: int = 1) -> list[ArraysCache]: ...
    @property
    def layers(self) -> list[ResidualBlock]: ...
    def sanitize(self, weights: Any) -> Any: ...
    args: ModelArgs
    model_type: str
    backbone: Mamba2
    lm_head: Linear
