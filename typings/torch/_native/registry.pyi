# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from typing import Any
from logging import Logger
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar
import torch.library
log: Logger
P = ParamSpec('P')
R = TypeVar('R')
_OpCondFn = Callable[P, bool]
_OpImplFn = Callable[P, R]
@dataclass
class _OverrideNode:
    dsl_name: str
    op_symbol: str
    dispatch_key: str
    cond_fn: _OpCondFn
    impl_fn: _OpImplFn
    node_id: str
    unconditional_override: bool = False
    active: bool = True
UserOrderingFn = Callable[[str, str, list[_OverrideNode]], list[_OverrideNode]]
@dataclass
class _FilterState:
    _dsl_names: set[str] = field(default_factory=set)
    _op_symbols: set[str] = field(default_factory=set)
    _dispatch_keys: set[str] = field(default_factory=set)
    def check_enabled(self, node: _OverrideNode) -> bool: ...
    def update(
        self,
        dsl_names: str | Iterable[str] | None,
        op_symbols: str | Iterable[str] | None,
        dispatch_keys: str | Iterable[str] | None,
        remove_keys: bool = False,
    ) -> None: ...
    def build_disable_key_set(self) -> set[tuple[str, str]]: ...
    def __str__(self) -> str: ...
_filter_state: _FilterState
_libs: dict[tuple[str, str], torch.library.Library]
_native_decomp_overrides: dict[object, Callable[..., Any]]
def _has_cow_tensor(*args: Any, **kwargs: Any) -> bool: ...
_GraphsType = dict[tuple[str, str], list[_OverrideNode]]
_graphs: _GraphsType
_MappingType = dict[str, list[tuple[str, str]]]
_dsl_name_to_lib_graph: _MappingType
_dispatch_key_to_lib_graph: _MappingType
_op_symbol_to_lib_graph: _MappingType
_node_id_counter: int
_DISALLOWED_DISPATCH_KEYS: frozenset[str]
def _build_key_set(
    dsl_names: str | Iterable[str] | None,
    op_symbols: str | Iterable[str] | None,
    dispatch_keys: str | Iterable[str] | None,
) -> set[tuple[str, str]]: ...
def _print_override_graphs(*, print_inactive: bool = False) -> None: ...
_def_libs: dict[str, torch.library.Library]
_defined_native_ops: set[str]
_aten_override_libs: dict[tuple[str, str], torch.library.Library]
def _get_def_library(namespace: str) -> torch.library.Library: ...
def _get_or_create_library(dispatch_key: str) -> torch.library.Library: ...
def _install_aten_override(
    op_symbol: str,
    dispatch_key: str,
    kernel: Callable[..., Any],
) -> None: ...
def _destroy_aten_override(op_symbol: str, dispatch_key: str) -> None: ...
def _resolve_aten_overload(op_symbol: str) -> torch._ops.OpOverload | None: ...
def _aten_schema_tail(op_symbol: str) -> str: ...
def _define_native_op_once(name: str, op_symbol: str) -> None: ...
def _register_node_impl(
    lib: torch.library.Library,
    node: _OverrideNode,
    dispatch_key: str,
) -> None: ...
def _resolve_iterable(iterable: str | Iterable[str] | None) -> Iterable[str]: ...
def reenable_op_overrides(
    *,
    enable_dsl_names: str | list[str] | None = None,
    enable_op_symbols: str | list[str] | None = None,
    enable_dispatch_keys: str | list[str] | None = None,
) -> None: ...
def deregister_op_overrides(
    *,
    disable_dsl_names: str | list[str] | None = None,
    disable_op_symbols: str | list[str] | None = None,
    disable_dispatch_keys: str | list[str] | None = None,
) -> None: ...
def get_dsl_operations(dsl_name: str) -> list[str]: ...
def _update_registration_maps(
    dsl_name: str,
    op_symbol: str,
    dispatch_key: str,
    key: tuple[str, str],
) -> None: ...
def _always_true(*args: object, **kwargs: object) -> bool: ...
def register_op_override(
    backend: str,
    lib_symbol: str,
    op_symbol: str,
    dispatch_key: str,
    cond: _OpCondFn | None,
    impl: _OpImplFn,
    *,
    allow_multiple_override: bool = False,
    unconditional_override: bool = False,
) -> None: ...
def _should_reregister_graph(
    original_graph: list[_OverrideNode],
    new_graph: list[_OverrideNode],
    *,
    force_reregister: bool = False,
) -> bool: ...
def _cleanup_and_reregister_graph(
    op_symbol: str,
    dispatch_key: str,
    graph: list[_OverrideNode],
    *,
    filter_state: _FilterState | None = None,
) -> None: ...
def _apply_graph_transformation(
    transformation_fn: UserOrderingFn,
    *,
    keys_to_process: set[tuple[str, str]] | None = None,
    reregister_overrides: bool = False,
    filter_state: _FilterState | None = None,
) -> None: ...
def native_decomp_table(overrides_only: bool = False) -> dict[object, Callable[..., Any]]: ...
def _register_overrides_from_graph(
    op_symbol: str,
    dispatch_key: str,
    graph: list[_OverrideNode],
    *,
    filter_state: _FilterState | None = None,
) -> None: ...
def _register_all_overrides() -> None: ...
def reorder_graphs_from_user_function(
    fn: UserOrderingFn,
    *,
    reregister_overrides: bool = False,
) -> None: ...
def _apply_graph_filter(
    filter_fn: Callable[[str, str, _OverrideNode], bool],
    *,
    reregister_overrides: bool = False,
) -> None: ...
def _apply_selective_reordering(
    condition_fn: Callable[[str, str], bool],
    ordering_fn: UserOrderingFn,
    *,
    reregister_overrides: bool = False,
) -> None: ...
__all__ = [
    'UserOrderingFn',
    'register_op_override',
    'reorder_graphs_from_user_function',
    'reenable_op_overrides',
    'deregister_op_overrides',
    'get_dsl_operations',
    'native_decomp_table',
]
