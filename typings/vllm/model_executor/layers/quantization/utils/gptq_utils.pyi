# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Mapping
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.auto_gptq import AutoGPTQConfig
def normalize_and_validate_gptq_desc_act(
    desc_act: bool,
    group_size: int | None,
    dynamic: Mapping[str, Any],
) -> bool: ...
def override_config(config: AutoGPTQConfig, prefix: str) -> None: ...
def get_dynamic_override(
    config: AutoGPTQConfig,
    layer_name: str,
    key: str | None = None,
    default_value: int | bool | None = None,
) -> dict[Any, Any] | int | bool | None: ...
def match_dynamic_override(
    dynamic: Mapping[str, Any],
    layer_name: str,
    key: str | None = None,
    default_value: int | bool | None = None,
) -> dict[Any, Any] | int | bool | None: ...
def flatten_list(lst: list[Any]) -> list[Any]: ...
def is_layer_gptq_quantized(
    prefix: str,
    quantized_layers: list[str],
    fused_mapping: Mapping[str, list[str]] = ...,
) -> bool: ...
def is_moe_layer_gptq_quantized(prefix: str, quantized_layers: list[str]) -> bool: ...
def get_linear_quant_method(
    config: AutoGPTQConfig,
    layer: torch.nn.Module,
    prefix: str,
    linear_method_cls: type,
) -> Any: ...
