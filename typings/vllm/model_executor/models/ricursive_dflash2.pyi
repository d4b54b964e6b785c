# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config import CacheConfig
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.qwen3_dflash2 import (
    DFlash2Qwen3DecoderLayer,
    DFlash2Qwen3ForCausalLM,
    DFlash2Qwen3Model,
)
class _NoRope(nn.Module):
    def __init__(self, rope: nn.Module) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    head_size: Tensor | Module
    is_neox_style: Tensor | Module
    cos_sin_cache: Tensor | Module
class RicursiveDFlash2DecoderLayer(DFlash2Qwen3DecoderLayer):
    def __init__(
        self,
        vllm_config: Any,
        *,
        config: Any,
        layer_idx: int,
        cache_config: CacheConfig | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
    ) -> None: ...
class RicursiveDFlash2Model(DFlash2Qwen3Model):
    decoder_layer_cls = RicursiveDFlash2DecoderLayer
    def _apply_context_rope(self, all_k: torch.Tensor, context_positions: torch.Tensor) -> None: ...
class RicursiveDFlash2ForCausalLM(DFlash2Qwen3ForCausalLM):
    model_cls = RicursiveDFlash2Model
