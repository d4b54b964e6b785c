# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Sequence as GenericSequence
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
import torch.types  # type: ignore[import-not-found, import-untyped]
from vllm.lora.peft_helper import PEFTHelper
class LoRALayerWeights:
    def __init__(
        self,
        module_name: str,
        rank: int,
        lora_alpha: int,
        lora_a: torch.Tensor,
        lora_b: torch.Tensor,
        scaling: float | None = None,
    ) -> None: ...
    def optimize(self) -> LoRALayerWeights: ...
    @property
    def input_dim(self) -> int: ...
    @property
    def output_dim(self) -> int: ...
    @property
    def is_packed(self) -> bool: ...
    @classmethod
    def from_config(
        cls,
        module_name: str,
        peft_helper: PEFTHelper,
        peft_module_name: str | None = None,
    ) -> LoRALayerWeights: ...
    @classmethod
    def create_dummy_lora_weights(
        cls,
        module_name: str,
        input_dim: int,
        output_dim: int,
        rank: int,
        dtype: torch.dtype,
        device: torch.types.Device,
    ) -> LoRALayerWeights: ...
    module_name: str
    rank: int
    lora_alpha: int
    lora_a: Tensor | Any
    lora_b: Tensor | Any
    scaling: float | Any
class PackedLoRALayerWeights(LoRALayerWeights):
    def __init__(
        self,
        module_name: str,
        rank: int,
        lora_alphas: list[int | None],
        lora_a: list[torch.Tensor | None],
        lora_b: list[torch.Tensor | None],
        scaling: list[float] | None = None,
    ) -> None: ...
    @classmethod
    def pack(cls, loras: GenericSequence[LoRALayerWeights | None]) -> PackedLoRALayerWeights: ...
    @classmethod
    def pack_moe(
        cls,
        loras: GenericSequence[LoRALayerWeights | None],
        module_name: str,
        is_non_gated_moe: bool = False,
    ) -> PackedLoRALayerWeights: ...
    @classmethod
    def pack_moe_stacked(
        cls,
        loras: GenericSequence[LoRALayerWeights | None],
        module_name: str,
    ) -> PackedLoRALayerWeights: ...
    def optimize(self) -> PackedLoRALayerWeights: ...
    @property
    def input_dim(self) -> int: ...
    @property
    def output_dim(self) -> int: ...
    @property
    def is_packed(self) -> bool: ...
    lora_alphas: list[int | None]
@dataclass(slots=True)
class LoRAFullModuleWeights:
    module_name: str
    weight: torch.Tensor
    bias: torch.Tensor | None = None
    def pin_memory(self) -> None: ...
