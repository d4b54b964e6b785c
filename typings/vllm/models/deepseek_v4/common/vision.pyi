# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import lru_cache
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention.mm_encoder_attention import MMEncoderAttention
from vllm.model_executor.layers.fusion.mm_input_norm import IdentityInputNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
def _compute_vision_cos_sin(
    n_h: int,
    n_w: int,
    dim: int,
    theta: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@lru_cache(8)
def get_vision_cos_sin(
    n_h: int,
    n_w: int,
    dim: int,
    theta: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class DeepseekV4RMSNorm(nn.Module):
    def __init__(self, dim: int, eps: float = 1e-06) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    eps: float
    weight: Parameter
class DeepseekV4PatchEmbed(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    proj: ReplicatedLinear
    input_norm: IdentityInputNorm | Any
class DeepseekV4VisionAttention(nn.Module):
    def __init__(self, config: Any, prefix: str = '') -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        cos: torch.Tensor,
        sin: torch.Tensor,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    tp_size: int
    n_heads: Any
    head_dim: Any
    hidden_size: Any
    wqkv: QKVParallelLinear
    wo: RowParallelLinear
    attn: MMEncoderAttention
class DeepseekV4VisionMLP(nn.Module):
    def __init__(self, config: Any, prefix: str = '') -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    w1: MergedColumnParallelLinear
    w2: RowParallelLinear
    act_fn: SiluAndMul
class DeepseekV4VisionBlock(nn.Module):
    def __init__(self, config: Any, prefix: str = '') -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        cos: torch.Tensor,
        sin: torch.Tensor,
        cu_seqlens: torch.Tensor | None = None,
        max_seqlen: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    norm1: DeepseekV4RMSNorm
    attn: DeepseekV4VisionAttention
    norm2: DeepseekV4RMSNorm
    mlp: DeepseekV4VisionMLP
class DeepseekV4ViT(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def enable_mm_device_normalize(self) -> None: ...
    def forward(self, patches: torch.Tensor, n_vit_h: int, n_vit_w: int) -> torch.Tensor: ...
    def forward_packed(
        self,
        patches: torch.Tensor,
        cos: torch.Tensor,
        sin: torch.Tensor,
        cu_seqlens: torch.Tensor,
        max_seqlen: torch.Tensor,
    ) -> torch.Tensor: ...
    def build_packed_vit_metadata(
        self,
        grids: list[list[int]] | list[tuple[int, int]],
        *,
        device: torch.device,
        max_seqlen_override: int | None = None,
        cached: bool = True,
    ) -> dict[str, torch.Tensor]: ...
    rope_dim: Any
    rope_theta: Any
    patch_embed: DeepseekV4PatchEmbed
    blocks: ModuleList
    norm: DeepseekV4RMSNorm
def build_packed_merge_metadata(
    grids: list[list[int]] | list[tuple[int, int]],
    downsample_ratio: int,
    *,
    device: torch.device,
    dtype: torch.dtype,
) -> dict[str, torch.Tensor]: ...
class DeepseekV4Aligner(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, x: torch.Tensor, n_vit_h: int, n_vit_w: int) -> torch.Tensor: ...
    def forward_packed(
        self,
        x: torch.Tensor,
        merge_idx: torch.Tensor,
        merge_mask: torch.Tensor,
    ) -> torch.Tensor: ...
    downsample_ratio: Any
    out_dim: Any
    w1: ColumnParallelLinear
    w2: RowParallelLinear
def encode_images(
    vision_model: DeepseekV4ViT,
    aligner: DeepseekV4Aligner,
    patches: torch.Tensor,
    vit_grid: list[list[int]],
) -> list[torch.Tensor]: ...
def run_dp_sharded_vision_tower(
    vision_model: DeepseekV4ViT,
    aligner: DeepseekV4Aligner,
    patches: torch.Tensor,
    vit_grid: list[list[int]],
) -> list[torch.Tensor]: ...
