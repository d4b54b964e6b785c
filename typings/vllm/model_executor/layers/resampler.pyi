# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import MultiheadAttention  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
from functools import partial
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
DEFAULT_LN: partial[LayerNorm]
def get_abs_pos(abs_pos: torch.Tensor, tgt_size: torch.Tensor | int) -> torch.Tensor: ...
def get_1d_sincos_pos_embed_from_grid(
    embed_dim: int,
    pos: np.ndarray,
    version: tuple[int, int] = (2, 0),
) -> torch.Tensor: ...
def get_2d_sincos_pos_embed_from_grid(
    embed_dim: int,
    grid: np.ndarray,
    version: tuple[int, int] = (2, 0),
) -> torch.Tensor: ...
def get_2d_sincos_pos_embed(
    embed_dim: int,
    grid_size: int | tuple[int, int],
    cls_token: bool = False,
    version: tuple[int, int] = (2, 0),
) -> torch.Tensor: ...
class BaseResampler(nn.Module):
    def __init__(
        self,
        num_queries: int,
        embed_dim: int,
        num_heads: int,
        kv_dim: int | None = None,
        norm_layer: Callable[[int], nn.LayerNorm] = ...,
        do_post_projection: bool = True,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _repeat(self, query: Any, N: int) -> Any: ...
    num_queries: int
    embed_dim: int
    num_heads: int
    query: Parameter
    kv_proj: ReplicatedLinear | Any
    attn: MultiheadAttention
    ln_q: LayerNorm
    ln_kv: LayerNorm
    do_post_projection: bool
    ln_post: LayerNorm
    proj: Parameter
class Resampler2(BaseResampler):
    def __init__(
        self,
        grid_size: int,
        embed_dim: int,
        num_heads: int,
        kv_dim: int | None = None,
        norm_layer: Callable[[int], nn.LayerNorm] = ...,
        adaptive: bool = False,
        do_post_projection: bool = True,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        tgt_sizes: torch.Tensor | None = None,
        attn_mask: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    adaptive: bool
    pos_embed: Parameter
