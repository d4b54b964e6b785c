# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import Aimv2VisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.utils import WeightsMapper
class AIMv2SwiGLUFFN(nn.Module):
    def __init__(
        self,
        config: Aimv2VisionConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    fc13: MergedColumnParallelLinear
    fc2: RowParallelLinear
    act_fn: SiluAndMul
class AIMv2PatchEmbed(nn.Module):
    def __init__(self, config: Aimv2VisionConfig) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    proj: Conv2dLayer
    norm: RMSNorm
class AIMv2ViTPreprocessor(nn.Module):
    def __init__(self, config: Aimv2VisionConfig) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    patchifier: AIMv2PatchEmbed
    pos_embed: Parameter
class AIMv2Attention(nn.Module):
    def __init__(
        self,
        config: Aimv2VisionConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    config: Aimv2VisionConfig
    embed_dim: Any
    num_heads: Any
    head_dim: Any
    scale: Any
    qkv: QKVParallelLinear
    proj: RowParallelLinear
    tp_size: int
    num_heads_per_partition: Any
    attn: MMEncoderAttention
class AIMv2Block(nn.Module):
    def __init__(
        self,
        config: Aimv2VisionConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    attn: AIMv2Attention
    norm_1: RMSNorm
    mlp: AIMv2SwiGLUFFN
    norm_2: RMSNorm
class AIMv2Transformer(nn.Module):
    def __init__(
        self,
        config: Aimv2VisionConfig,
        quant_config: QuantizationConfig | None,
        *,
        require_post_norm: bool | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, tokens: torch.Tensor) -> torch.Tensor: ...
    blocks: ModuleList
    post_trunk_norm: RMSNorm | None
class AIMv2Model(torch.nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        config: Aimv2VisionConfig,
        quant_config: QuantizationConfig | None,
        *,
        require_post_norm: bool | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    preprocessor: AIMv2ViTPreprocessor
    trunk: AIMv2Transformer
