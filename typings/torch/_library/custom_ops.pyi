# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._ops
import torch.library
from logging import Logger
from torch._C import Tag
from torch._ops import OpOverload
from torch.library import Library
import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import contextmanager
from typing import Any, overload, TypeAlias
import torch
from torch import _C, _ops
from torch.types import _dtype
from torch._library.effects import EffectType
device_types_t: TypeAlias = str | Sequence[str] | None
tags_t: TypeAlias = _C.Tag | Sequence[_C.Tag] | None
log: Logger
def _normalize_tags(tags: tags_t) -> tuple[_C.Tag, ...]: ...
def _with_pt2_compliant_tag(tags: Sequence[_C.Tag]) -> list[_C.Tag]: ...
@overload
def custom_op(
    name: str,
    fn: None = None,
    /,
    *,
    mutates_args: str | Iterable[str],
    device_types: device_types_t = None,
    schema: str | None = None,
    tags: tags_t = None,
) -> Callable[[Callable[..., object]], CustomOpDef]: ...
@overload
def custom_op(
    name: str,
    fn: Callable[..., object],
    /,
    *,
    mutates_args: str | Iterable[str],
    device_types: device_types_t = None,
    schema: str | None = None,
    tags: tags_t = None,
) -> CustomOpDef: ...
class CustomOpDef:
    def __init__(
        self,
        namespace: str,
        name: str,
        schema: str,
        fn: Callable[..., Any],
        tags: tags_t = None,
    ) -> None: ...
    @property
    def _qualname(self) -> str: ...
    def __repr__(self) -> str: ...
    @contextmanager
    def set_kernel_enabled(self, device_type: str, enabled: bool = True) -> Any: ...
    def register_kernel(
        self,
        device_types: device_types_t,
        fn: Callable[..., Any] | None = None,
        /,
    ) -> Callable[..., Any]: ...
    def register_fake(self, fn: Callable[..., Any], /) -> Callable[..., Any]: ...
    def register_effect(self, effect: EffectType | None) -> None: ...
    def register_torch_dispatch(
        self,
        torch_dispatch_class: Any,
        fn: Callable[..., Any] | None = None,
        /,
    ) -> Callable[..., Any]: ...
    def register_autograd(
        self,
        backward: Callable[..., Any],
        /,
        *,
        setup_context: Callable[..., Any] | None = None,
    ) -> None: ...
    def _register_to_dispatcher(self, tags: Sequence[_C.Tag]) -> None: ...
    def _validate_schema(self, schema: _C.FunctionSchema, schema_str: str) -> None: ...
    def _define_dispatcher_op(self, schema_str: str, tags: Sequence[_C.Tag]) -> None: ...
    def _register_fake_dispatcher_impl(self) -> None: ...
    def _register_autograd_dispatcher_impl(self) -> None: ...
    def _register_adinplaceorview_dispatcher_impl(self) -> None: ...
    def _register_mutation_version_bump(self, schema: _C.FunctionSchema) -> None: ...
    def _register_backend_select_dispatcher(self, device_arg_index: int) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def register_vmap(self, func: Callable[..., Any] | None = None): ...
    def register_autocast(self, device_type: str, cast_inputs: _dtype): ...
    _namespace: str
    _name: str
    _schema: str
    _tags: tuple[Tag, ...]
    _init_fn: Callable[..., Any]
    _backend_fns: dict[str | None, Callable[..., Any]]
    _abstract_fn: Callable[..., Any] | None
    _setup_context_fn: Callable[..., Any] | None
    _backward_fn: Callable[..., Any] | None
    _torch_dispatch_fns: dict[type, Callable[..., Any]]
    _vmap_fn: Callable[..., Any] | None
    _autocast_dtype: dict[str, _dtype | None]
    _is_inplace: bool
    _is_out: bool
    _out_kwarg_names: tuple[str, ...]
    _lib: Library
    _disabled_kernel: set[Any]
    _used_triton_kernels: list[Any]
    _opoverload: OpOverload[..., Any]
def _cast(value: Any, device_type: str, dtype: _dtype) -> Any: ...
def increment_version(val: Any) -> None: ...
OPDEF_TO_LIB: dict[str, torch.library.Library]
OPDEFS: weakref.WeakValueDictionary
def get_library_allowing_overwrite(namespace: str, name: str) -> torch.library.Library: ...
def _maybe_get_opdef(op: CustomOpDef | _ops.OpOverload | str) -> CustomOpDef | None: ...
