# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.nn.modules.module import Module
from dataclasses import dataclass
from enum import Enum
from typing import Any
import torch
from collections.abc import Callable
from torch.ao.quantization.utils import Pattern
INPUT_DTYPE_DICT_KEY: str
OUTPUT_DTYPE_DICT_KEY: str
WEIGHT_DTYPE_DICT_KEY: str
BIAS_DTYPE_DICT_KEY: str
IS_DYNAMIC_DICT_KEY: str
NAME_DICT_KEY: str
CONFIGS_DICT_KEY: str
PATTERN_DICT_KEY: str
PATTERN_COMPLEX_FORMAT_DICT_KEY: str
OBSERVATION_TYPE_DICT_KEY: str
DTYPE_CONFIGS_DICT_KEY: str
ROOT_MODULE_DICT_KEY: str
QAT_MODULE_DICT_KEY: str
REFERENCE_QUANTIZED_MODULE_DICT_KEY: str
FUSED_MODULE_DICT_KEY: str
FUSER_METHOD_DICT_KEY: str
ROOT_NODE_GETTER_DICT_KEY: str
EXTRA_INPUTS_GETTER_DICT_KEY: str
NUM_TENSOR_ARGS_TO_OBSERVATION_TYPE_DICT_KEY: str
INPUT_TYPE_TO_INDEX_DICT_KEY: str
class ObservationType(Enum):
    OUTPUT_USE_DIFFERENT_OBSERVER_AS_INPUT = 0
    OUTPUT_SHARE_OBSERVER_WITH_INPUT = 1
    INPUT_OUTPUT_NOT_OBSERVED = 2
@dataclass
class DTypeWithConstraints:
    dtype: torch.dtype | None = None
    quant_min_lower_bound: int | float | None = None
    quant_max_upper_bound: int | float | None = None
    scale_min_lower_bound: int | float | None = None
    scale_max_upper_bound: int | float | None = None
    scale_exact_match: float | None = None
    zero_point_exact_match: int | None = None
@dataclass
class DTypeConfig:
    input_dtype_with_constraints: DTypeWithConstraints
    output_dtype_with_constraints: DTypeWithConstraints
    weight_dtype_with_constraints: DTypeWithConstraints
    bias_dtype: torch.dtype | None
    is_dynamic: bool | None
    def __init__(
        self,
        input_dtype: torch.dtype | DTypeWithConstraints | None = None,
        output_dtype: torch.dtype | DTypeWithConstraints | None = None,
        weight_dtype: torch.dtype | DTypeWithConstraints | None = None,
        bias_dtype: torch.dtype | None = None,
        is_dynamic: bool | None = None,
    ) -> None: ...
    @property
    def input_dtype(self) -> torch.dtype | None: ...
    @property
    def output_dtype(self) -> torch.dtype | None: ...
    @property
    def weight_dtype(self) -> torch.dtype | None: ...
    @classmethod
    def from_dict(cls, dtype_config_dict: dict[str, Any]) -> DTypeConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
class BackendConfig:
    def __init__(self, name: str = '') -> None: ...
    def __repr__(self) -> str: ...
    def set_name(self, name: str) -> BackendConfig: ...
    def set_backend_pattern_config(self, config: BackendPatternConfig) -> BackendConfig: ...
    def set_backend_pattern_configs(self, configs: list[BackendPatternConfig]) -> BackendConfig: ...
    @property
    def configs(self) -> list[BackendPatternConfig]: ...
    @classmethod
    def from_dict(cls, backend_config_dict: dict[str, Any]) -> BackendConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
    name: str
    _pattern_complex_format_to_config: dict[Pattern, BackendPatternConfig]
class BackendPatternConfig:
    def __init__(self, pattern: Pattern | None = None) -> None: ...
    def __repr__(self) -> str: ...
    def set_pattern(self, pattern: Pattern) -> BackendPatternConfig: ...
    def set_observation_type(self, observation_type: ObservationType) -> BackendPatternConfig: ...
    def add_dtype_config(self, dtype_config: DTypeConfig) -> BackendPatternConfig: ...
    def set_dtype_configs(self, dtype_configs: list[DTypeConfig]) -> BackendPatternConfig: ...
    def set_root_module(self, root_module: type[torch.nn.Module]) -> BackendPatternConfig: ...
    def set_qat_module(self, qat_module: type[torch.nn.Module]) -> BackendPatternConfig: ...
    def set_reference_quantized_module(
        self,
        reference_quantized_module: type[torch.nn.Module],
    ) -> BackendPatternConfig: ...
    def set_fused_module(self, fused_module: type[torch.nn.Module]) -> BackendPatternConfig: ...
    def set_fuser_method(self, fuser_method: Callable[..., Any]) -> BackendPatternConfig: ...
    def _set_root_node_getter(
        self,
        root_node_getter: Callable[..., Any],
    ) -> BackendPatternConfig: ...
    def _set_extra_inputs_getter(
        self,
        extra_inputs_getter: Callable[..., Any],
    ) -> BackendPatternConfig: ...
    def _set_num_tensor_args_to_observation_type(
        self,
        num_tensor_args_to_observation_type: dict[int, ObservationType],
    ) -> BackendPatternConfig: ...
    def _set_input_type_to_index(
        self,
        input_type_to_index: dict[str, int],
    ) -> BackendPatternConfig: ...
    def _set_pattern_complex_format(self, pattern: Pattern) -> BackendPatternConfig: ...
    @classmethod
    def from_dict(cls, backend_pattern_config_dict: dict[str, Any]) -> BackendPatternConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
    pattern: Pattern | None
    observation_type: ObservationType
    dtype_configs: list[DTypeConfig]
    root_module: type[Module] | None
    qat_module: type[Module] | None
    reference_quantized_module: type[Module] | None
    fused_module: type[Module] | None
    fuser_method: Callable[..., Any] | None
    _root_node_getter: Callable[..., Any] | None
    _extra_inputs_getter: Callable[..., Any] | None
    _num_tensor_args_to_observation_type: dict[int, ObservationType]
    _input_type_to_index: dict[str, int]
    _pattern_complex_format: Pattern | None
__all__ = [
    'BackendConfig',
    'BackendPatternConfig',
    'DTypeConfig',
    'DTypeWithConstraints',
    'ObservationType',
]
