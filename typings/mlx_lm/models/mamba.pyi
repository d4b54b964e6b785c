# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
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
    def __post_init__(self) -> None: ...
class MambaBlock(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def ssm_step(self, x: Any, A: Any, state: Any = None) -> tuple[Any, Any]: ...
    def _process_sequence(
        self,
        x: Any,
        conv_cache: Any,
        state_cache: Any,
    ) -> tuple[Any, tuple[Any, Any]]: ...
    def __call__(self, x: Any, cache: Any) -> Any: ...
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
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any) -> Any: ...
    mixer: MambaBlock
    norm: RMSNorm
class Mamba(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, x: mx.array, cache: Any) -> Any: ...
    embeddings: Embedding
    layers: list[ResidualBlock]
    norm_f: RMSNorm
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(self, inputs: mx.array, cache: Any = None) -> Any: ...
    def make_cache(self) -> list[Any]: ...
    @property
    def layers(self) -> list[ResidualBlock]: ...
    def sanitize(self, weights: Any) -> Any: ...
    args: ModelArgs
    model_type: str
    backbone: Mamba
    lm_head: Linear
