# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.lora.layers import BaseLayerWithLoRA, MergedColumnParallelLinearVariableSliceWithLoRA
from vllm.lora.punica_wrapper import PunicaWrapperBase
from vllm.models.inkling2.nvidia.moe import Inkling2MoE
from vllm.models.inkling2.nvidia.ops.seq_parallel import SeqParallel
PACKED_MODULES_MAPPING: dict[str, list[str]]
LORA_NAME_PREFIXES: dict[str, str]
LORA_NAME_SUBSTRINGS: dict[str, str]
class Inkling2QKVRWithLoRA(MergedColumnParallelLinearVariableSliceWithLoRA):
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor | None],
        lora_b: torch.Tensor | list[torch.Tensor | None],
    ) -> None: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: Any = None,
        decorate: bool = True,
    ) -> bool: ...
class Inkling2MoEWithLoRA(BaseLayerWithLoRA):
    def __init__(self, base_layer: Inkling2MoE) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: Any = None,
    ) -> None: ...
    def reset_lora(self, index: int) -> None: ...
    def _local(self, tensor: torch.Tensor) -> torch.Tensor: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor | None],
        lora_b: torch.Tensor | list[torch.Tensor | None],
    ) -> None: ...
    def set_mapping(self, punica_wrapper: PunicaWrapperBase) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        reduce: bool = True,
        push: SeqParallel | None = None,
        pass_idx: int = 0,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor] | None: ...
    def add_w13(
        self,
        gate_up: torch.Tensor,
        x: torch.Tensor,
        perm: torch.Tensor,
        offsets: torch.Tensor,
        topk: int,
    ) -> None: ...
    def add_w2(
        self,
        down: torch.Tensor,
        activated: torch.Tensor,
        perm: torch.Tensor,
        offsets: torch.Tensor,
        topk: int,
    ) -> None: ...
    def _add(
        self,
        out: Any,
        x: Any,
        proj: Any,
        perm: Any,
        offsets: Any,
        topk: Any,
        gather: Any,
    ) -> None: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: Any = None,
    ) -> bool: ...
    base_layer: Inkling2MoE
    num_local_experts: Any
    expert_start: Any
    hidden_size: Any
    intermediate_size: Any
    n_slices: int
    _row_masks: Tensor | None
    max_loras: int
    lora_a_stacked: tuple[Tensor, Tensor]
    lora_b_stacked: tuple[Tensor, Tensor]
def add_linear_lora(
    layer: nn.Module,
    out: torch.Tensor,
    x: torch.Tensor,
    slices: Iterable[int] | None = None,
) -> None: ...
def _expert_lora_capable(module: nn.Module) -> bool: ...
_registered: bool
def register() -> None: ...
