# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
)
from vllm.lora.layers.base_linear import BaseLinearLayerWithLoRA
from vllm.lora.layers.utils import _fully_sharded_can_replace, _not_fully_sharded_can_replace
def _mcp_apply(x: Any, bias: Any, layer: ColumnParallelLinearWithLoRA) -> Any: ...
class ColumnParallelLinearWithLoRA(BaseLinearLayerWithLoRA):
    def __init__(self, base_layer: ColumnParallelLinear) -> None: ...
    def slice_lora_a(self, lora_a: torch.Tensor) -> torch.Tensor: ...
    def slice_lora_b(self, lora_b: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_: torch.Tensor,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor | None]: ...
    @classmethod
    @_not_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    is_merged_col_linear: bool
class MergedColumnParallelLinearWithLoRA(ColumnParallelLinearWithLoRA):
    def __init__(self, base_layer: MergedColumnParallelLinear | QKVParallelLinear) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def slice_lora_a(self, lora_a: list[torch.Tensor | None]) -> list[torch.Tensor | None]: ...
    def slice_lora_b(self, lora_b: list[torch.Tensor | None]) -> list[torch.Tensor | None]: ...
    def expand_packed_lora(
        self,
        lora_a: list[torch.Tensor | None],
        lora_b: list[torch.Tensor | None],
    ) -> tuple[list[torch.Tensor | None], list[torch.Tensor | None]]: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
    output_sizes: Tensor | Module
    output_ids: tuple[int, ...] | Any
class QKVParallelLinearWithLoRA(ColumnParallelLinearWithLoRA):
    def __init__(self, base_layer: QKVParallelLinear) -> None: ...
    def slice_lora_b(self, lora_b: torch.Tensor) -> torch.Tensor: ...
    @classmethod
    @_not_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    q_proj_total_size: Tensor | Any
    q_proj_shard_size: Tensor | Any
    kv_proj_shard_size: Tensor | Any
    kv_proj_total_size: Tensor | Any
    q_shard_id: int
    kv_shard_id: Tensor | int
class MergedQKVParallelLinearWithLoRA(MergedColumnParallelLinearWithLoRA):
    def __init__(self, base_layer: QKVParallelLinear) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    @classmethod
    @_not_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
    q_proj_shard_size: Tensor | Any
    kv_proj_shard_size: Tensor | Any
    q_shard_id: int
    kv_shard_id: Tensor | int
class ColumnParallelLinearWithShardedLoRA(ColumnParallelLinearWithLoRA):
    def slice_lora_a(self, lora_a: torch.Tensor) -> torch.Tensor: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    @_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
class MergedColumnParallelLinearWithShardedLoRA(MergedColumnParallelLinearWithLoRA):
    def slice_lora_a(self, lora_a: list[torch.Tensor | None]) -> list[torch.Tensor | None]: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    @_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
class QKVParallelLinearWithShardedLoRA(QKVParallelLinearWithLoRA):
    def slice_lora_a(self, lora_a: torch.Tensor) -> torch.Tensor: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    @_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
class MergedQKVParallelLinearWithShardedLoRA(MergedQKVParallelLinearWithLoRA):
    def slice_lora_a(self, lora_a: list[torch.Tensor | None]) -> list[torch.Tensor | None]: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    @classmethod
    @_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
class MergedColumnParallelLinearVariableSliceWithLoRA(MergedColumnParallelLinearWithLoRA):
    @classmethod
    @_not_fully_sharded_can_replace
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
        decorate: bool = True,
    ) -> bool: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
