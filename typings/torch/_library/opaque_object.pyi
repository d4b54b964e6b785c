# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from logging import Logger
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, NewType, TypeAlias
from typing_extensions import TypeIs
from weakref import WeakKeyDictionary
import torch
from torch._custom_class_base import CustomClassBase
from torch.fx import Proxy
from torch.fx.experimental.proxy_tensor import PythonKeyTracer
from torch._library.fake_class_registry import register_fake_class
log: Logger
class MemberType(Enum):
    USE_REAL = 'use_real'
    INLINED = 'inlined'
@register_fake_class('aten::OpaqueObject')
class FakeOpaqueObject:
    def __init__(self) -> None: ...
    @classmethod
    def __obj_unflatten__(cls, flattened_ctx: dict[str, Any]) -> None: ...
OpaqueTypeStr: str
OpaqueType = NewType('OpaqueType', torch._C.ScriptObject)
ReconstructFn: TypeAlias = Callable[[CustomClassBase, Callable[[CustomClassBase], Proxy | None], PythonKeyTracer], Proxy | None]
@dataclass
class _OpaqueTypeInfo:
    class_name: str
    opaque_typ: Literal['symbolic', 'constant']
    guard_fn: Callable[[Any], list[Any]]
    members: dict[str, MemberType]
    hoist: bool
    reconstruct_fn: ReconstructFn | None
_OPAQUE_TYPES: WeakKeyDictionary[Any, _OpaqueTypeInfo]
_OPAQUE_TYPES_BY_NAME: dict[str, _OpaqueTypeInfo]
def _resolve_opaque_type_info(cls: Any) -> _OpaqueTypeInfo | None: ...
def get_opaque_type_name(cls: Any) -> str: ...
def register_custom_class(
    cls: Any,
    *,
    typ: str,
    hoist: Any = False,
    guard_fn: Any = None,
    members: dict[str, MemberType] | None = None,
    reconstruct_fn: ReconstructFn | None = None,
) -> None: ...
def register_opaque_type(
    cls: Any,
    *,
    typ: str,
    hoist: Any = False,
    guard_fn: Any = None,
    members: dict[str, MemberType] | None = None,
    reconstruct_fn: ReconstructFn | None = None,
) -> None: ...
def is_custom_class_obj(value: object) -> TypeIs[OpaqueType]: ...
def is_opaque_value(value: object) -> TypeIs[OpaqueType]: ...
def should_hoist(cls: Any) -> bool: ...
def get_reconstruct_fn(cls: type[CustomClassBase]) -> ReconstructFn | None: ...
def has_members(cls: Any) -> bool: ...
def is_custom_class(cls: type[Any] | str) -> bool: ...
def is_opaque_type(cls: type[Any] | str) -> bool: ...
def is_opaque_constant_type(cls: type[Any] | str) -> bool: ...
def is_opaque_value_type(cls: type[Any] | str) -> bool: ...
def is_opaque_symbolic_type(cls: Any) -> bool: ...
def is_opaque_reference_type(cls: Any) -> bool: ...
def get_opaque_obj_repr(obj: Any) -> tuple[str, dict[str, type]]: ...
def get_opaque_obj_info(cls: Any) -> _OpaqueTypeInfo | None: ...
def get_member_type(cls: Any, member_name: str) -> MemberType | None: ...
