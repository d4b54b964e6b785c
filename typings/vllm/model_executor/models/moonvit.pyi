# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from functools import cached_property
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers.modeling_utils import PreTrainedModel  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.transformers_utils.configs.moonvit import MoonViTConfig
def _apply_rope_input_validation(x: Any, freqs_cis: Any) -> None: ...
def apply_rope(
    xq: torch.Tensor,
    xk: torch.Tensor,
    freqs_cis: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class Learnable2DInterpPosEmb(nn.Module):
    def __init__(
        self,
        height: int,
        width: int,
        dim: int,
        interpolation_mode: str = 'bicubic',
    ) -> None: ...
    def reset_parameters(self) -> None: ...
    def get_pos_embeds(
        self,
        grid_hws_list: list[list[int]] | list[tuple[int, int]],
    ) -> torch.Tensor: ...
    def forward(self, x: torch.Tensor, grid_hws: torch.Tensor) -> torch.Tensor: ...
    height: int
    width: int
    interpolation_mode: str
    weight: Parameter
class MoonVisionPatchEmbed(nn.Module):
    def __init__(
        self,
        out_dim: int,
        in_dim: int = 3,
        patch_size: int | tuple[int, int] = (14, 14),
        pos_emb_height: int = 14,
        pos_emb_width: int = 14,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        grid_hw: torch.Tensor | None = None,
        *,
        pos_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    patch_size: tuple[int, int]
    proj: Conv2dLayer
    pos_emb: Learnable2DInterpPosEmb
class Rope2DPosEmb(nn.Module):
    def __init__(
        self,
        dim: int,
        max_height: int,
        max_width: int,
        theta_base: Any = 10000,
        device: Any = ...,
    ) -> None: ...
    def extra_repr(self) -> str: ...
    @cached_property
    def precomputed_freqs_cis(self) -> torch.Tensor: ...
    def get_freqs_cis_by_seqlens_list(
        self,
        grid_hws_list: list[list[int]] | list[tuple[int, int]],
    ) -> torch.Tensor: ...
    def get_freqs_cis_by_seqlens(self, grid_hws: torch.Tensor) -> torch.Tensor: ...
    dim: int
    max_height: int
    max_width: int
    theta_base: Any
    device: Any
class MLP2(nn.Module):
    def __init__(
        self,
        dims: list[int],
        activation: Any,
        bias: bool = True,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    use_data_parallel: bool
    fc0: ColumnParallelLinear
    fc1: RowParallelLinear
    activation: Any
class MoonVitEncoderLayer(nn.Module):
    def __init__(
        self,
        num_heads: int,
        hidden_dim: int,
        mlp_dim: int,
        prefix: str = '',
        *,
        activation: Any = ...,
        attn_bias: bool = False,
    ) -> None: ...
    def attention_qkvpacked(
        self,
        x: torch.Tensor,
        cu_seqlens: torch.Tensor,
        rope_freqs_cis: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> Any: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        cu_seqlens: torch.Tensor,
        rope_freqs_cis: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    use_data_parallel: bool
    num_heads: int
    hidden_dim: int
    hidden_size_per_attention_head: int
    tp_size: int
    num_attention_heads_per_partition: Any
    norm0: LayerNorm
    norm1: LayerNorm
    mlp: MLP2
    wqkv: QKVParallelLinear
    wo: RowParallelLinear
    attn: MMEncoderAttention
class MoonVitEncoder(nn.Module):
    def __init__(
        self,
        hidden_dim: int,
        num_layers: int,
        block_cfg: dict[Any, Any],
        prefix: str = '',
    ) -> None: ...
    def get_rope_freqs_cis(
        self,
        grid_hws_list: list[list[int]] | list[tuple[int, int]],
    ) -> torch.Tensor: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        grid_hw: torch.Tensor | None = None,
        *,
        cu_seqlens: torch.Tensor | None = None,
        rope_freqs_cis: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    rope_2d: Rope2DPosEmb
    blocks: ModuleList
    final_layernorm: LayerNorm
def patch_merger(
    x: torch.Tensor,
    grid_hw: torch.Tensor,
    merge_kernel_size: tuple[int, int] = (2, 2),
) -> list[torch.Tensor]: ...
def patch_merger_packed(
    x: torch.Tensor,
    gather_idx: torch.Tensor,
    merge_kernel_size: tuple[int, int],
) -> torch.Tensor: ...
def _build_merge_gather_idx(
    grid_hws_list: list[list[int]] | list[tuple[int, int]],
    merge_kernel_size: tuple[int, int],
) -> np.ndarray: ...
class MoonVitPretrainedModel(PreTrainedModel):
    config_class = MoonViTConfig
    model_type: str = ...
    _no_split_modules: list[str] = ...
    _supports_flash_attn_2: bool = ...
    _supports_sdpa: bool = ...
    def __init__(
        self,
        config: MoonViTConfig,
        prefix: str = '',
        *inputs: Any,
        **kwargs: Any,
    ) -> None: ...
    def prepare_encoder_metadata(
        self,
        grid_hws_list: list[list[int]] | list[tuple[int, int]],
        *,
        max_batch_size: int | None = None,
        max_seqlen_override: int | None = None,
        device: torch.device | None = None,
    ) -> dict[str, Any]: ...
    def forward(
        self,
        pixel_values: torch.Tensor,
        grid_hw: torch.Tensor,
        *,
        encoder_metadata: dict[str, Any] | None = None,
    ) -> torch.Tensor | list[torch.Tensor]: ...
    merge_kernel_size: tuple[int, int]
    hidden_size: int
    patch_size: int
    vit_processing_type: str
    patch_embed: MoonVisionPatchEmbed
    encoder: MoonVitEncoder
