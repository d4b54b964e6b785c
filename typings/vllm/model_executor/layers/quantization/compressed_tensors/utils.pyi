# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import _TensorMeta  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from collections.abc import Iterable, Mapping
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
STRATEGY_TO_PARAMETER_TYPE: dict[Any, _TensorMeta]
STRATEGY_TO_WEIGHT_QUANT_KEY: dict[Any, QuantKey]
def is_activation_quantization_format(format: str) -> bool: ...
def should_ignore_layer(
    layer_name: str | None,
    ignore: Iterable[str] = ...,
    fused_mapping: Mapping[str, list[str]] = ...,
    use_fnmatch: bool = False,
) -> bool: ...
def find_matched_target(
    layer_name: str | None,
    module: Module,
    targets: Iterable[str],
    fused_mapping: Mapping[str, list[str]] = ...,
) -> str | None: ...
def _find_first_match(
    value: str,
    targets: Iterable[str],
    check_contains: bool = False,
) -> str | None: ...
def _match_fused_layer(
    layer_name: str,
    target_layers: Iterable[str],
    fused_mapping: Mapping[str, list[str]],
) -> str | None: ...
