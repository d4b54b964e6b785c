# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import LinearBase
from vllm.utils.humming import BaseInputSchema, LayerConfig
_KEEP_UNUSED_FRACTION: float
def _nbytes(t: torch.Tensor) -> int: ...
def replace_layer_parameters(
    layer: torch.nn.Module,
    tensors: dict[str, torch.Tensor],
    names: list[str],
) -> None: ...
def convert_linear_layer_to_humming_standard(
    layer: LinearBase,
    name_map: dict[str, str],
) -> None: ...
def prepare_humming_linear_layer_config(
    layer: LinearBase,
    quant_config: dict[Any, Any],
    input_quant_config: dict[Any, Any] | None = None,
    *,
    input_schema: BaseInputSchema | None = None,
    allow_input_schema_fallback: bool = True,
) -> LayerConfig: ...
def get_humming_linear_compute_config() -> str: ...
def apply_humming_linear(
    layer: LinearBase,
    x: torch.Tensor,
    *,
    skip_bias_add: bool = False,
    layer_config: LayerConfig,
    compute_config: str,
    locks: torch.Tensor,
) -> torch.Tensor: ...
