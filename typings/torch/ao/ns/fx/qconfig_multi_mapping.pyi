# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.quantization import QConfigMapping
from collections.abc import Callable
from torch.ao.quantization.qconfig import QConfigAny
_QCONFIG_STYLE_TO_METHOD: dict[str, str]
def _remove_duplicates_and_none(qconfig_list: list[QConfigAny]) -> None: ...
class QConfigMultiMapping:
    def __init__(self) -> None: ...
    def _handle_list_size_mismatch(self, qconfig_list: list[QConfigAny], style: str) -> None: ...
    def _insert_qconfig_list(
        self,
        style: str,
        args: list[str | int | Callable[..., Any]],
        qconfig_list: list[QConfigAny],
    ) -> None: ...
    def set_global(self, global_qconfig_list: list[QConfigAny]) -> QConfigMultiMapping: ...
    def set_object_type(
        self,
        object_type: Callable[..., Any] | str,
        qconfig_list: list[QConfigAny],
    ) -> QConfigMultiMapping: ...
    def set_module_name_regex(
        self,
        module_name_regex: str,
        qconfig_list: list[QConfigAny],
    ) -> QConfigMultiMapping: ...
    def set_module_name(
        self,
        module_name: str,
        qconfig_list: list[QConfigAny],
    ) -> QConfigMultiMapping: ...
    def set_module_name_object_type_order(
        self,
        module_name: str,
        object_type: Callable[..., Any],
        index: int,
        qconfig_list: list[QConfigAny],
    ) -> QConfigMultiMapping: ...
    def __repr__(self) -> Any: ...
    @classmethod
    def from_list_qconfig_mapping(
        cls,
        qconfig_mapping_list: list[QConfigMapping],
    ) -> QConfigMultiMapping: ...
    qconfig_mappings_list: list[QConfigMapping]
__all__ = ['QConfigMultiMapping']
