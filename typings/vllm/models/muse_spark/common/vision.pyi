# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import GELU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
from collections.abc import Sequence
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import should_torch_compile_mm_encoder, support_torch_compile
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.transformers_utils.configs.muse_spark import MuseSparkVisionConfig
def _precompute_rope_freqs_cis(
    dim: int,
    max_height: int,
    max_width: int,
    dtype: torch.dtype,
    theta: float = 10000.0,
    device: torch.device | str | int | None = None,
) -> torch.Tensor: ...
def _get_pixel_shuffle_perm(
    cur_ds_idx: int,
    grid_h: int,
    grid_w: int,
    downsample_factor: int,
    device: torch.device,
) -> tuple[torch.Tensor, int]: ...
def _downsample_pixel_shuffle(
    x: torch.Tensor,
    batch_ds_perm: torch.Tensor,
    downsample_factor: int,
) -> torch.Tensor: ...
def _inv_perm_by_idx(perm_src: torch.Tensor, idx: torch.Tensor) -> torch.Tensor: ...
def _iterate_visions(
    visions: Sequence[torch.Tensor],
    patch_temporal: int,
) -> list[torch.Tensor]: ...
def _get_sparse_attention_perm(
    cur_sp_idx: int,
    grid_h: int,
    grid_w: int,
    pos_emb_grid_height: int,
    pos_emb_grid_width: int,
) -> tuple[np.ndarray, np.ndarray, int]: ...
def _seqlens_to_cu_seqlens(
    seqlens: list[int],
    device: torch.device,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class NaViTAttention(nn.Module):
    def __init__(
        self,
        dim: int,
        num_heads: int,
        prefix: str = '',
        use_data_parallel: bool = False,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def _apply_rope(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        freq_cis: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        x: torch.Tensor,
        freq_cis: torch.Tensor,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    dim: int
    head_dim: int
    use_data_parallel: bool
    qkv_proj: QKVParallelLinear
    out_proj: RowParallelLinear
    num_heads: Any
    scaling: Any
    attn: MMEncoderAttention
class NaViTMLP(nn.Module):
    def __init__(
        self,
        dim: int,
        hidden_dim: int,
        prefix: str = '',
        use_data_parallel: bool = False,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    c_fc: ColumnParallelLinear
    c_proj: RowParallelLinear
    act: GELU
class NaViTBlock(nn.Module):
    def __init__(
        self,
        dim: int,
        num_heads: int,
        mlp_ratio: float = 4.0,
        intermediate_size: int | None = None,
        norm_eps: float = 1e-05,
        prefix: str = '',
        use_data_parallel: bool = False,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        freq_cis: torch.Tensor,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    ln_1: LayerNorm
    attn: NaViTAttention
    ln_2: LayerNorm
    mlp: NaViTMLP
@support_torch_compile(dynamic_arg_dims=_any_value, enable_if=should_torch_compile_mm_encoder, is_encoder=True)
class NaViTEncoder(nn.Module):
    def __init__(
        self,
        dim: int,
        num_layers: int,
        num_heads: int,
        mlp_ratio: float = 4.0,
        intermediate_size: int | None = None,
        layer_types: list[str] | None = None,
        norm_eps: float = 1e-05,
        prefix: str = '',
        use_data_parallel: bool = False,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        freq_cis: torch.Tensor,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
        sparse_cu_seqlens: torch.Tensor | None = None,
        sparse_max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    layers: ModuleList
    num_layers: int
    layer_types: list[str]
class NaViTAdapter(nn.Module):
    def __init__(
        self,
        dim: int,
        output_dim: int,
        prefix: str = '',
        use_data_parallel: bool = False,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    c_fc: ColumnParallelLinear
    c_proj: RowParallelLinear
    act: GELU
class NaViT(nn.Module):
    def __init__(
        self,
        config: MuseSparkVisionConfig,
        projector_hidden_size: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, visions: Sequence[torch.Tensor]) -> torch.Tensor: ...
    patch_height: Any
    patch_width: Any
    patch_temporal: Any
    downsample_factor: Any
    sparse_attention_factor: int
    latent_dim: Any
    output_dim: Any
    pos_emb_grid_height: Any
    pos_emb_grid_width: Any
    rope_dtype: dtype
    rope_theta: Any
    n_heads: Any
    rope_dim: Any
    max_rope_grid_h: int | Any
    max_rope_grid_w: int | Any
    conv1_linear: ColumnParallelLinear
    positional_embedding_vlm: Parameter
    ln_pre: LayerNorm
    ln_post: LayerNorm
    encoder: NaViTEncoder
    adapter_output_dim: int
    adapter: NaViTAdapter
def get_navit_patch_count(
    img_h: int,
    img_w: int,
    patch_h: int,
    patch_w: int,
    downsample_factor: int,
) -> int: ...
def get_navit_video_patch_count(
    video_t: int,
    video_h: int,
    video_w: int,
    patch_t: int,
    patch_h: int,
    patch_w: int,
    downsample_factor: int,
) -> int: ...
