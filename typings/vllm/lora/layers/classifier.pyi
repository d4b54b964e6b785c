# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.lora.layers.replicated_linear import ReplicatedLinearWithLoRA
class BaseClassificationHeadWithLoRA(ReplicatedLinearWithLoRA):
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def set_output_mapping(self, slot_indices: tuple[int, ...]) -> None: ...
    def reset_module_to_save(self, index: int) -> None: ...
    def set_module_to_save(
        self,
        index: int,
        weight: torch.Tensor,
        bias: torch.Tensor | None,
    ) -> None: ...
    max_lora_cls_labels: int
    padded_num_labels: int
    full_weight_stacked: Tensor
    full_bias_stacked: Tensor
    full_module_enabled: Tensor
    full_module_num_labels: list[int]
    _output_lora_indices: tuple[int, ...]
class ClassificationHeadWithLoRA(BaseClassificationHeadWithLoRA):
    def forward(self, input_: torch.Tensor) -> torch.Tensor | list[torch.Tensor]: ...
    def _apply_lora_to_output(self, x: torch.Tensor, output: torch.Tensor) -> torch.Tensor: ...
class TokenClassificationHeadWithLoRA(BaseClassificationHeadWithLoRA):
    def get_output_num_labels(self) -> list[int]: ...
    def forward(self, input_: torch.Tensor) -> torch.Tensor: ...
    def _apply_lora_to_output(self, x: torch.Tensor, output: torch.Tensor) -> torch.Tensor: ...
