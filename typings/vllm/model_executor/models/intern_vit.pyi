# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import should_torch_compile_mm_encoder, support_torch_compile
from vllm.model_executor.layers.attention import MMEncoderAttention
from vllm.model_executor.layers.conv import Conv2dLayer
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
NORM2FN: dict[str, type]
class InternVisionEmbeddings(nn.Module):
    def __init__(self, config: PreTrainedConfig) -> None: ...
    def _get_pos_embed(self, pos_embed: torch.Tensor, H: int, W: int) -> Any: ...
    def _get_position_embedding(self, H: int, W: int) -> torch.Tensor: ...
    def forward(self, pixel_values: torch.FloatTensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    embed_dim: Any
    image_size: Any
    patch_size: Any
    class_embedding: Parameter
    patch_embedding: Conv2dLayer
    num_patches: Any
    num_positions: Any
    position_embedding: Parameter
class InternParallelAttention(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        num_dummy_heads: int = 0,
        prefix: str = '',
    ) -> None: ...
    def _apply_qk_norm(self, q: torch.Tensor, k: torch.Tensor) -> tuple[Any, Any]: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    embed_dim: Any
    num_heads: Any
    head_dim: Any
    tp_size: int
    tp_rank: int
    dummy_dim: Any
    num_heads_per_partition: Any
    scale: Any
    qkv: QKVParallelLinear
    qk_normalization: Any
    q_norm: RMSNorm
    k_norm: RMSNorm
    proj: RowParallelLinear
    attn: MMEncoderAttention
class InternMLP(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    activation_fn: Module
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
@support_torch_compile(dynamic_arg_dims=_any_value, enable_if=should_torch_compile_mm_encoder, is_encoder=True)
class InternVisionEncoderLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        num_dummy_heads: int = 0,
        prefix: str = '',
        attn_cls: type[InternParallelAttention] = ...,
    ) -> None: ...
    def _init_attn(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        *,
        num_dummy_heads: int,
        prefix: str = '',
    ) -> Any: ...
    def forward(self, hidden_states: torch.Tensor) -> Any: ...
    embed_dim: Any
    intermediate_size: Any
    norm_type: Any
    attn_cls: type[InternParallelAttention]
    attn: Any
    mlp: InternMLP
    norm1: Any
    norm2: Any
    ls1: Parameter
    ls2: Parameter
class InternVisionEncoder(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        num_hidden_layers_override: int | None = None,
        num_dummy_heads: int = 0,
        prefix: str = '',
        layer_cls: type[InternVisionEncoderLayer] = ...,
    ) -> None: ...
    def forward(self, inputs_embeds: torch.Tensor) -> Any: ...
    config: PreTrainedConfig
    layer_cls: type[InternVisionEncoderLayer]
    layers: ModuleList
class InternVisionModel(nn.Module):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        *,
        num_hidden_layers_override: int | None = None,
        num_dummy_heads: int = 0,
        prefix: str = '',
    ) -> None: ...
    def get_input_embeddings(self) -> InternVisionEmbeddings: ...
    def forward(
        self,
        pixel_values: torch.Tensor | None = None,
        pixel_embeds: torch.Tensor | None = None,
    ) -> torch.FloatTensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: PreTrainedConfig
    use_data_parallel: bool
    embeddings: InternVisionEmbeddings
    encoder: InternVisionEncoder
