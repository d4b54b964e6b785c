# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import OrderedDict
from typing import Any
from torch.ao.quantization.observer import _PartialWrapper
from torch.ao.quantization.qconfig import QConfig as QConfig, QConfigAny
from collections.abc import Callable
_GLOBAL_DICT_KEY: str
_OBJECT_TYPE_DICT_KEY: str
_MODULE_NAME_REGEX_DICT_KEY: str
_MODULE_NAME_DICT_KEY: str
_MODULE_NAME_OBJECT_TYPE_ORDER_DICT_KEY: str
_FIXED_QPARAMS_OP_TO_OBSERVER: dict[Callable[..., Any] | str, _PartialWrapper]
def _get_default_qconfig_mapping(is_qat: bool, backend: str, version: int) -> QConfigMapping: ...
def get_default_qconfig_mapping(backend: Any = 'x86', version: Any = 0) -> QConfigMapping: ...
def get_default_qat_qconfig_mapping(backend: Any = 'x86', version: Any = 1) -> QConfigMapping: ...
def _get_symmetric_qnnpack_qconfig_mapping() -> QConfigMapping: ...
def _get_symmetric_qnnpack_qat_qconfig_mapping() -> QConfigMapping: ...
def _get_default_qconfig_mapping_with_default_qconfig(
    is_qat: bool,
    backend: str,
    default_qconfig: QConfig,
) -> QConfigMapping: ...
_QCONFIG_STYLE_ORDER: list[str]
class QConfigMapping:
    def __init__(self) -> None: ...
    def set_global(self, global_qconfig: QConfigAny) -> QConfigMapping: ...
    def set_object_type(
        self,
        object_type: Callable[..., Any] | str,
        qconfig: QConfigAny,
    ) -> QConfigMapping: ...
    def set_module_name_regex(
        self,
        module_name_regex: str,
        qconfig: QConfigAny,
    ) -> QConfigMapping: ...
    def set_module_name(self, module_name: str, qconfig: QConfigAny) -> QConfigMapping: ...
    def set_module_name_object_type_order(
        self,
        module_name: str,
        object_type: Callable[..., Any],
        index: int,
        qconfig: QConfigAny,
    ) -> QConfigMapping: ...
    def __repr__(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_dict(cls, qconfig_dict: dict[str, Any]) -> QConfigMapping: ...
    global_qconfig: QConfigAny
    object_type_qconfigs: OrderedDict[Callable[..., Any] | str, QConfigAny]
    module_name_regex_qconfigs: OrderedDict[str, QConfigAny]
    module_name_qconfigs: OrderedDict[str, QConfigAny]
    module_name_object_type_order_qconfigs: OrderedDict[tuple[str, Callable[..., Any], int], QConfigAny]
__all__ = ['get_default_qconfig_mapping', 'get_default_qat_qconfig_mapping', 'QConfigMapping']
