# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.lora.layers.base_linear import BaseLinearLayerWithLoRA
class ReplicatedLinearWithLoRA(BaseLinearLayerWithLoRA):
    def __init__(self, base_layer: ReplicatedLinear) -> None: ...
    def forward(
        self,
        input_: torch.Tensor,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor | None]: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    def slice_lora_a(
        self,
        lora_a: torch.Tensor | list[torch.Tensor | None],
    ) -> torch.Tensor | list[torch.Tensor | None]: ...
    def slice_lora_b(
        self,
        lora_b: torch.Tensor | list[torch.Tensor | None],
    ) -> torch.Tensor | list[torch.Tensor | None]: ...
