# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
from torch.ao.quantization import QConfigMapping
from torch.ao.quantization.backend_config import BackendConfig
from torch.ao.quantization.quant_type import QuantType
STANDALONE_MODULE_NAME_DICT_KEY: str
STANDALONE_MODULE_CLASS_DICT_KEY: str
FLOAT_TO_OBSERVED_DICT_KEY: str
OBSERVED_TO_QUANTIZED_DICT_KEY: str
NON_TRACEABLE_MODULE_NAME_DICT_KEY: str
NON_TRACEABLE_MODULE_CLASS_DICT_KEY: str
INPUT_QUANTIZED_INDEXES_DICT_KEY: str
OUTPUT_QUANTIZED_INDEXES_DICT_KEY: str
PRESERVED_ATTRIBUTES_DICT_KEY: str
@dataclass
class StandaloneModuleConfigEntry:
    qconfig_mapping: QConfigMapping | None
    example_inputs: tuple[Any, ...]
    prepare_custom_config: PrepareCustomConfig | None
    backend_config: BackendConfig | None
class PrepareCustomConfig:
    def __init__(self) -> None: ...
    def __repr__(self) -> str: ...
    def set_standalone_module_name(
        self,
        module_name: str,
        qconfig_mapping: QConfigMapping | None,
        example_inputs: tuple[Any, ...],
        prepare_custom_config: PrepareCustomConfig | None,
        backend_config: BackendConfig | None,
    ) -> PrepareCustomConfig: ...
    def set_standalone_module_class(
        self,
        module_class: type,
        qconfig_mapping: QConfigMapping | None,
        example_inputs: tuple[Any, ...],
        prepare_custom_config: PrepareCustomConfig | None,
        backend_config: BackendConfig | None,
    ) -> PrepareCustomConfig: ...
    def set_float_to_observed_mapping(
        self,
        float_class: type,
        observed_class: type,
        quant_type: QuantType = ...,
    ) -> PrepareCustomConfig: ...
    def set_non_traceable_module_names(self, module_names: list[str]) -> PrepareCustomConfig: ...
    def set_non_traceable_module_classes(
        self,
        module_classes: list[type],
    ) -> PrepareCustomConfig: ...
    def set_input_quantized_indexes(self, indexes: list[int]) -> PrepareCustomConfig: ...
    def set_output_quantized_indexes(self, indexes: list[int]) -> PrepareCustomConfig: ...
    def set_preserved_attributes(self, attributes: list[str]) -> PrepareCustomConfig: ...
    @classmethod
    def from_dict(cls, prepare_custom_config_dict: dict[str, Any]) -> PrepareCustomConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
    standalone_module_names: dict[str, StandaloneModuleConfigEntry]
    standalone_module_classes: dict[type, StandaloneModuleConfigEntry]
    float_to_observed_mapping: dict[QuantType, dict[type, type]]
    non_traceable_module_names: list[str]
    non_traceable_module_classes: list[type]
    input_quantized_indexes: list[int]
    output_quantized_indexes: list[int]
    preserved_attributes: list[str]
class ConvertCustomConfig:
    def __init__(self) -> None: ...
    def __repr__(self) -> str: ...
    def set_observed_to_quantized_mapping(
        self,
        observed_class: type,
        quantized_class: type,
        quant_type: QuantType = ...,
    ) -> ConvertCustomConfig: ...
    def set_preserved_attributes(self, attributes: list[str]) -> ConvertCustomConfig: ...
    @classmethod
    def from_dict(cls, convert_custom_config_dict: dict[str, Any]) -> ConvertCustomConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
    observed_to_quantized_mapping: dict[QuantType, dict[type, type]]
    preserved_attributes: list[str]
class FuseCustomConfig:
    def __init__(self) -> None: ...
    def __repr__(self) -> str: ...
    def set_preserved_attributes(self, attributes: list[str]) -> FuseCustomConfig: ...
    @classmethod
    def from_dict(cls, fuse_custom_config_dict: dict[str, Any]) -> FuseCustomConfig: ...
    def to_dict(self) -> dict[str, Any]: ...
    preserved_attributes: list[str]
__all__ = [
    'ConvertCustomConfig',
    'FuseCustomConfig',
    'PrepareCustomConfig',
    'StandaloneModuleConfigEntry',
]
