# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.convolution import Conv1d  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.embedding import Embedding  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.normalization import RMSNorm  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    state_size: int
    num_hidden_layers: int
    conv_kernel: int
    use_bias: bool
    use_conv_bias: bool
    time_step_rank: int
    tie_word_embeddings: bool = True
    use_bcdt_rms: bool = False
    mixer_rms_eps: float = 1e-06
    def __post_init__(self): ...
class MambaBlock(nn.Module):
    def __init__(self, args: ModelArgs): ...
    def ssm_step(self, x, A, state=None): ...
    def _process_sequence(self, x, conv_cache, state_cache): ...
    def __call__(self, x, cache): ...
    args: ModelArgs
    hidden_size: int
    ssm_state_size: int
    conv_kernel_size: int
    intermediate_size: int
    time_step_rank: int
    use_conv_bias: bool
    use_bcdt_rms: bool
    in_proj: Linear
    conv1d: Conv1d
    x_proj: Linear
    dt_proj: Linear
    A_log: array
    D: array
    out_proj: Linear
class ResidualBlock(nn.Module):
    def __init__(self, args: ModelArgs): ...
    def __call__(self, x: mx.array, cache): ...
    mixer: MambaBlock
    norm: RMSNorm
class Mamba(nn.Module):
    def __init__(self, args: ModelArgs): ...
    def __call__(self, x: mx.array, cache): ...
    embeddings: Embedding
    layers: list[ResidualBlock]
    norm_f: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs): ...
    def __call__(self, inputs: mx.array, cache=None): ...
    def make_cache(self): ...
    @property
    def layers(self): ...
    def sanitize(self, weights): ...
    args: ModelArgs
    model_type: str
    backbone: Mamba
    lm_head: Linear
