# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.utils._pytree
from _thread import _local
from logging import Logger
from torch.nn.modules.module import Module
import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType, TracebackType
from typing import Any, NamedTuple, overload, ParamSpec, TypeAlias, TypeVar
import torch
import torch.utils._pytree as pytree
from torch._library.fake_class_registry import FakeScriptObject
from torch.fx._compatibility import compatibility
from torch.fx.graph import Graph
from torch.fx.graph_module import GraphModule
from torch.fx.node import Argument
from torch.fx.proxy import Proxy, TracerBase
log: Logger
HAS_VARSTUFF: int
_F = TypeVar('_F', bound=Callable[..., Any])
_P = ParamSpec('_P')
_T = TypeVar('_T')
_orig_module_call: Callable[..., Any]
_orig_module_getattr: Callable[..., Any]
_proxyable_classes: dict[type, None]
_is_fx_tracing_tls: _local
_ConstantAttributeType: TypeAlias = torch.Tensor | torch.ScriptObject | FakeScriptObject | pytree.TreeSpec
_constant_attribute_types: tuple[Any, ...]
@functools.lru_cache
def is_fx_tracing_warning() -> None: ...
def _set_is_fx_tracing(value: bool) -> None: ...
def _get_is_fx_tracing() -> bool: ...
@contextlib.contextmanager
def _is_fx_tracing_context(value: bool) -> Iterator[None]: ...
def is_fx_tracing() -> bool: ...
def is_fx_symbolic_tracing() -> bool: ...
@compatibility(is_backward_compatible=True)
class ProxyableClassMeta(type):
    def __init__(cls, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> None: ...
    def __call__(cls, *args: Any, **kwargs: Any) -> Any: ...
def _patch_function(fn: FunctionType, nargs: int) -> FunctionType: ...
@compatibility(is_backward_compatible=False)
class PHBase:
    def __repr__(self) -> str: ...
PH: PHBase
@compatibility(is_backward_compatible=False)
class PHWithMeta(PHBase):
    def __init__(self, ph_key: str | None = None) -> None: ...
    ph_key: str | None
def _transfer_attrs(fr: object, to: object) -> None: ...
@compatibility(is_backward_compatible=True)
class Tracer(TracerBase):
    @compatibility(is_backward_compatible=True)
    def __init__(
        self,
        autowrap_modules: tuple[ModuleType] = ...,
        autowrap_functions: tuple[Callable[..., Any], ...] = (),
        param_shapes_constant: bool = False,
    ) -> None: ...
    _qualname_counter: dict[str, int] = ...
    @compatibility(is_backward_compatible=True)
    def get_fresh_qualname(self, prefix: str) -> str: ...
    @compatibility(is_backward_compatible=True)
    def create_arg(self, a: Any) -> Argument: ...
    @compatibility(is_backward_compatible=True)
    def is_leaf_module(self, m: torch.nn.Module, module_qualified_name: str) -> bool: ...
    @compatibility(is_backward_compatible=True)
    def path_of_module(self, mod: torch.nn.Module) -> str: ...
    @compatibility(is_backward_compatible=True)
    def call_module(
        self,
        m: torch.nn.Module,
        forward: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    @compatibility(is_backward_compatible=False)
    def getattr(self, attr: str, attr_val: Any, parameter_proxy_cache: dict[str, Proxy]) -> Any: ...
    @compatibility(is_backward_compatible=False)
    def create_args_for_root(
        self,
        root_fn: Callable[..., Any],
        is_module: bool,
        concrete_args: dict[str, Any] | tuple[Any, ...] | None = None,
    ) -> tuple[Any, list[Any]]: ...
    @compatibility(is_backward_compatible=True)
    def trace(
        self,
        root: torch.nn.Module | Callable[..., Any],
        concrete_args: dict[str, Any] | None = None,
    ) -> Graph: ...
    def __deepcopy__(self, memo: dict[int, Any]) -> Tracer: ...
    def _proxy_placeholder(
        self,
        name: str,
        concrete_args: dict[str, Any] | None,
        sig: inspect.Signature,
        fn_for_analysis: Callable[..., Any],
    ) -> Any: ...
    _autowrap_function_ids: set[int]
    _autowrap_search: list[ModuleType]
    param_shapes_constant: bool
    submodule_paths: dict[Module, str] | None
    root_module_name: str
    num_calls: dict[str, int]
    node_name_to_scope: dict[str, tuple[str, type]]
    root: Module
    tensor_attrs: dict[_ConstantAttributeType, str]
_wrapped_fns_to_patch: dict[tuple[int, str], dict[str, Any]]
_wrapped_methods_to_patch: list[tuple[type, str]]
def _find_proxy(*objects_to_search: object) -> Proxy | None: ...
def _create_wrapped_func(orig_fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def _create_wrapped_method(cls: type, name: str) -> Callable[..., Any]: ...
class _PatchedFn(NamedTuple):
    frame_dict: Any
    fn_name: str
    orig_fn: Callable[..., Any] | None
    new_fn: Callable[..., Any]
    def revert(self) -> None: ...
    def patch(self) -> None: ...
class _PatchedFnSetItem(_PatchedFn):
    def revert(self) -> None: ...
    def patch(self) -> None: ...
class _PatchedFnDel(_PatchedFn):
    def revert(self) -> None: ...
    def patch(self) -> None: ...
class _PatchedFnSetAttr(_PatchedFn):
    def revert(self) -> None: ...
    def patch(self) -> None: ...
class _Patcher:
    def __init__(self) -> None: ...
    def patch(
        self,
        frame_dict: dict[str, Any],
        name: str,
        new_fn: Callable[..., Any],
        deduplicate: bool = True,
    ) -> None: ...
    def patch_method(
        self,
        cls: type,
        name: str,
        new_fn: Callable[..., Any],
        deduplicate: bool = True,
    ) -> None: ...
    def visit_once(self, thing: object) -> bool: ...
    def revert_all_patches(self) -> list[_PatchedFn]: ...
    def reapply_all_patches(self) -> list[_PatchedFn]: ...
    def __enter__(self) -> _Patcher: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    patches_made: list[_PatchedFn]
    visited: set[int]
CURRENT_PATCHER: _Patcher | None
@contextlib.contextmanager
def _new_patcher() -> Iterator[_Patcher]: ...
@contextlib.contextmanager
def _maybe_revert_all_patches() -> Iterator[None]: ...
def _patch_wrapped_functions(patcher: _Patcher) -> None: ...
def _autowrap_check(
    patcher: _Patcher,
    frame_dict: dict[str, Any],
    function_ids: set[int],
) -> None: ...
@overload
def wrap(fn_or_name: _F) -> _F: ...
@overload
def wrap(fn_or_name: str) -> str: ...
@compatibility(is_backward_compatible=True)
def symbolic_trace(
    root: torch.nn.Module | Callable[..., Any],
    concrete_args: dict[str, Any] | None = None,
) -> GraphModule: ...
@wrap
def _assert_is_none(value: object, msg: str) -> None: ...
