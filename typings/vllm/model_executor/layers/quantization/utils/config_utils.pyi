# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Mapping
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
def get_quark_ocp_mx_group_size(
    quant_config: QuantizationConfig | None,
    layer_name: str,
) -> int | None: ...
def _get_effective_quant_keys(
    quant_config: QuantizationConfig,
    prefix: str,
    layer_type: type[torch.nn.Module],
) -> tuple[QuantKey | None, QuantKey | None]: ...
def get_checkpoint_quant_keys(
    quant_config: QuantizationConfig,
    prefix: str,
    layer_type: type[torch.nn.Module],
) -> tuple[QuantKey | None, QuantKey | None]: ...
def is_shared_expert_quant_fse_compatible(
    quant_config: QuantizationConfig | None,
    expert_prefix: str,
    shared_expert_prefix: str,
    projection_names: list[str] | None = None,
    moe_backend: str | None = None,
) -> tuple[bool, str | None]: ...
def find_matching_patterns(
    layer_name: str,
    patterns: Iterable[str],
    fused_mapping: Mapping[str, list[str]] = ...,
    use_fnmatch: bool = False,
) -> list[set[str]]: ...
def get_layer_name_after_index(layer_name: str) -> str: ...
def is_equal_or_regex_match(
    value: str,
    target: str,
    check_contains: bool = False,
    use_fnmatch: bool = False,
) -> bool: ...
