# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.lora.layers import (
    BaseClassificationHeadWithLoRA,
    BaseLayerWithLoRA,
    LogitsProcessorWithLoRA,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.vocab_parallel_embedding import ParallelLMHead
from vllm.model_executor.models.utils import WeightsMapper
logger: _VllmLogger
def get_captured_lora_counts(max_loras: int, specialize: bool) -> list[int]: ...
_GLOBAL_LORA_ID: int
def get_lora_id() -> Any: ...
_all_lora_classes: tuple[type[BaseLayerWithLoRA], ...]
def is_moe_model(model: nn.Module) -> bool: ...
def from_layer(
    layer: nn.Module,
    max_loras: int,
    lora_config: LoRAConfig,
    packed_modules_list: list[Any],
    model_config: PreTrainedConfig | None = None,
) -> nn.Module: ...
def from_layer_logits_processor(
    layer: LogitsProcessor,
    lm_head: ParallelLMHead,
    max_loras: int,
    lora_config: LoRAConfig,
    model_config: PreTrainedConfig | None = None,
) -> LogitsProcessorWithLoRA: ...
def from_layer_classification(
    layer: nn.Module,
    max_loras: int,
    lora_config: LoRAConfig,
    model_config: PreTrainedConfig | None = None,
    *,
    is_token_level: bool = False,
) -> BaseClassificationHeadWithLoRA: ...
def replace_submodule(model: nn.Module, module_name: str, new_module: nn.Module) -> nn.Module: ...
def parse_fine_tuned_lora_name(
    name: str,
    weights_mapper: WeightsMapper | None = None,
) -> tuple[str, bool]: ...
def is_base_embedding_weights(name: str) -> bool: ...
def get_supported_lora_modules(model: nn.Module) -> list[str]: ...
def is_supported_lora_module(
    module_name: str,
    module: nn.Module,
    supported_lora_modules: list[str],
) -> bool: ...
def is_in_target_modules(
    module_name: str,
    target_modules: list[str] | None,
    packed_modules_mapping: dict[str, list[str]] | None = None,
) -> bool: ...
def get_adapter_absolute_path(lora_path: str) -> str: ...
def process_packed_modules_mapping(
    model: nn.Module,
    force_2d_moe: bool = False,
    enable_moe_shared_loras: bool = False,
) -> dict[str, list[str]]: ...
