# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses
import torch._subclasses.fake_tensor
import torch.fx
import torch.nn
import torch.utils
import torch.utils.hooks
from logging import Logger
import dataclasses
import functools
import importlib.machinery
import re
import weakref
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, overload, Union
import torch
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental._backward_state import BackwardState
from torch.fx.experimental.dynamic_spec import IntermediateSpec, LeafSpec, ShapesSpec, TensorSpec
from torch.fx.experimental.symbolic_shapes import (
    DimDynamic,
    SymbolicContext,
    SymIntSymbolicContext,
    TrackedFake as TrackedFake,
)
from torch._dynamo.pgo import FrameStateSizeEntry as FrameStateSizeEntry
from torch._dynamo.source import Source
from torch._dynamo.utils import odict_values, range_iterator, tuple_iterator
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.variables.builtin import BuiltinVariable
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.functions import WrapperUserFunctionVariable
from torch._dynamo.variables.lists import ListVariable, RangeVariable, SliceVariable, TupleVariable
from torch._dynamo.variables.misc import ConstantLikeVariable, WeakRefVariable
from torch._dynamo.variables.tensor import TensorSpecializedProps
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
log: Logger
static_inputs_log: Logger
symbolic_shape_log: Logger
from typing import TypeVar
VTTypeAlias = TypeVar('VTTypeAlias')
T = TypeVar('T')
DimList = list
def safe_has_grad(t: object) -> bool: ...
@dataclasses.dataclass(frozen=True)
class _LocalToken:
    name: str
    is_varargs: bool = False
    is_varkw: bool = False
@dataclasses.dataclass(frozen=True)
class _AttrToken:
    name: str
@dataclasses.dataclass(frozen=True)
class _SubscriptToken:
    key: int | str
_AccessToken = _LocalToken | _AttrToken | _SubscriptToken
_AccessPath = list[_AccessToken]
def _format_access_path(tokens: _AccessPath) -> str: ...
def _source_to_access_path(source: Source) -> _AccessPath | None: ...
def _walk_spec(
    current_spec: IntermediateSpec,
    full_path: _AccessPath,
    start_index: int,
) -> LeafSpec: ...
def lookup_spec_from_dynamo_source(source: Source, shapes_spec: ShapesSpec | None) -> LeafSpec: ...
def bound_builtin_method_descriptor(value: Any) -> Any | None: ...
class _missing: ...
@dataclasses.dataclass
class GraphArg:
    source: Source | None
    _example: Any
    pass_arg_as_tensor: bool
    fake_tensor: torch._subclasses.fake_tensor.FakeTensor | None
    is_tensor: bool = True
    example_strong_ref: torch.Tensor | torch.SymInt | None = None
    def __setattr__(self, name: str, value: Any) -> None: ...
    @property
    def example(self) -> torch.Tensor | torch.SymInt | BackwardState | None: ...
    def __post_init__(self) -> None: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def reconstruct_pycode(self, codegen: Any) -> str: ...
    def erase(self) -> None: ...
    def __eq__(self, other: object) -> bool: ...
class BackwardStateGraphArg(GraphArg):
    def __init__(self) -> None: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
ITERTOOLS_TYPE_IDS: frozenset[int]
ITERTOOLS_POLYFILLED_TYPE_IDS: set[int]
og_module_named_buffers_fn_ptr = torch.nn.Module.named_buffers
og_module_named_parameters_fn_ptr = torch.nn.Module.named_parameters
def _is_dim_dynamic_from_source_dynamism(
    source: Source,
    normalized_source_name: str,
    dim: int,
) -> bool: ...
class VariableBuilder:
    def __init__(
        self,
        tx: InstructionTranslatorBase,
        source: Source,
        allow_lazy_constant: bool = True,
    ) -> None: ...
    def __call__(self, value: object) -> VariableTracker: ...
    def _call_impl(self, value: object) -> VariableTracker: ...
    def _can_lift_attrs_to_inputs(self, vt: VariableTracker) -> bool: ...
    def get_source(self) -> Source: ...
    def install_guards(self, *guards: Callable[..., Any]) -> dict[str, Any] | None: ...
    @classmethod
    def _type_dispatch(cls) -> dict[object, Callable[..., Any]]: ...
    @classmethod
    @functools.cache
    def _type_dispatch_impl(cls, trace_numpy: bool) -> dict[object, Callable[..., Any]]: ...
    def wrap_regex_pattern(
        self,
        value: re.Pattern[Any] | re.Match[Any],
    ) -> ConstantLikeVariable: ...
    def wrap_weakref(self, value: weakref.ReferenceType[Any]) -> WeakRefVariable: ...
    def wrap_removable_handle(self, value: torch.utils.hooks.RemovableHandle) -> NoReturn: ...
    def wrap_jit_function(self, value: Any) -> WrapperUserFunctionVariable: ...
    def wrap_mapping_proxy(self, value: Any) -> VariableTracker: ...
    @classmethod
    @functools.cache
    def _id_dispatch(cls) -> dict[int, Callable[[VariableBuilder, Any], VariableTracker]]: ...
    def _wrap(self, value: Any) -> VariableTracker: ...
    def wrap_user_defined(self, value: Any) -> VariableTracker: ...
    def wrap_listlike(
        self,
        value: Union[tuple[Any, ...], list[Any], odict_values, NamedTuple],  # type: ignore[valid-type]
    ) -> VariableTracker: ...
    def wrap_tuple_iterator(self, value: tuple_iterator) -> VariableTracker: ...  # type: ignore[valid-type]
    def wrap_range_iterator(self, value: range_iterator) -> VariableTracker: ...  # type: ignore[valid-type]
    def wrap_itertools_count(self, value: Any) -> VariableTracker: ...
    def wrap_slice_range(self, value: slice | range) -> SliceVariable | RangeVariable: ...
    def mark_static_input(self, value: torch.Tensor, guard: bool) -> None: ...
    def wrap_module(self, value: torch.nn.Module) -> VariableTracker: ...
    def wrap_literal(self, value: object) -> VariableTracker: ...
    def _wrap_symint_for_lazy(self, value: int) -> VariableTracker: ...
    def _wrap_symfloat_for_lazy(self, value: float) -> VariableTracker: ...
    @overload
    def _wrap_lazy_constant(
        self,
        value: int,
        wrap_fn: Callable[[int], VariableTracker],
    ) -> VariableTracker: ...
    @overload
    def _wrap_lazy_constant(
        self,
        value: float,
        wrap_fn: Callable[[float], VariableTracker],
    ) -> VariableTracker: ...
    @overload
    def _wrap_lazy_constant(
        self,
        value: int | float | bool | str,
        wrap_fn: None = None,
    ) -> VariableTracker: ...
    def assert_not_wrapped_by_this_graph(self, value: torch.Tensor) -> None: ...
    def wrap_tensor(self, value: torch.Tensor) -> VariableTracker: ...
    def wrap_numpy_ndarray(self, value: Any) -> VariableTracker: ...
    def wrap_symint(
        self,
        value: int,
        dynamism: DimDynamic | None = None,
        context: SymIntSymbolicContext | None = None,
    ) -> VariableTracker: ...
    def wrap_symfloat(self, value: float) -> VariableTracker: ...
    def wrap_unspecialized_primitive(self, value: Any) -> VariableTracker: ...
    tx: InstructionTranslatorBase
    source: Source
    name: str
    allow_lazy_constant: bool
def _dataclasses_fields_lambda(obj: VariableTracker) -> TupleVariable: ...
def _clone_input(value: Any, fake_mode: FakeTensorMode | None) -> Any: ...
def wrap_fx_proxy(
    tx: InstructionTranslatorBase,
    proxy: Any,
    example_value: Any | None = None,
    subclass_type: type | None = None,
    **options: Any,
) -> VariableTracker: ...
def cache_real_value_when_export(
    tx: InstructionTranslatorBase,
    proxy: Any,
    example_value: Any,
) -> None: ...
def wrap_fx_proxy_cls(
    target_cls: type[VTTypeAlias],
    tx: InstructionTranslatorBase,
    proxy: Any,
    example_value: Any | None = None,
    subclass_type: type | None = None,
    **options: Any,
) -> VTTypeAlias: ...
def _wrap_fx_preexisting_tensor(
    target_cls: type[VTTypeAlias],
    tx: InstructionTranslatorBase,
    proxy: torch.fx.Proxy,
    tensor: torch.Tensor,
    subclass_type: type | None = None,
    **options: Any,
) -> VTTypeAlias: ...
def _wrap_fx_proxy(
    target_cls: type[VTTypeAlias],
    tx: InstructionTranslatorBase,
    proxy: torch.fx.Proxy,
    example_value: Any | None = None,
    subclass_type: type | None = None,
    **options: Any,
) -> VTTypeAlias: ...
def handle_traced_output(
    example_value: Any,
    tx: InstructionTranslatorBase,
    proxy: torch.fx.Proxy,
    options: dict[str, Any],
    subclass_type: type | None,
    target_cls: type[VTTypeAlias],
) -> VariableTracker: ...
def infer_subclass_type(value: T) -> type[T] | None: ...
def get_specialized_props(
    target_cls: Any,
    tx: InstructionTranslatorBase,
    example_value: Any,
    subclass_type: type | None,
) -> TensorSpecializedProps: ...
def construct_tensor_variable(
    target_cls: type[VTTypeAlias],
    tx: InstructionTranslatorBase,
    proxy: torch.fx.Proxy,
    example_value: Any,
    subclass_type: type | None,
    options: dict[str, Any],
) -> VTTypeAlias: ...
def get_automatic_dynamic_shapes_mark_as() -> DimDynamic: ...
_DYNAMIC_SOURCES: list[tuple[str, int | None]] | None
_DYNAMIC_SOURCES_CONFIG_HASH: int | None
_DIM_SUFFIX_RE: re.Pattern[str]
def _parse_source_entry(entry: str) -> tuple[str, int | None]: ...
def get_dynamic_sources() -> list[tuple[str, int | None]]: ...
def is_dynamic_source(source_name: str, dim: int | None = None) -> bool: ...
def record_automatic_dynamic(
    tx: InstructionTranslatorBase,
    name: str,
    e: torch.Tensor,
) -> FrameStateSizeEntry: ...
_UNBACKED_SOURCES: list[tuple[str, int | None]] | None
_UNBACKED_SOURCES_CONFIG_HASH: int | None
def get_unbacked_sources() -> list[tuple[str, int | None]]: ...
def is_unbacked_source(source_name: str, dim: int | None = None) -> bool: ...
_DYNAMIC_VALUES: set[int] | None
_DYNAMIC_VALUES_CONFIG_HASH: int | None
def get_dynamic_values() -> set[int]: ...
def is_dynamic_value(value: int) -> bool: ...
def _automatic_dynamic(
    e: Any,
    tx: InstructionTranslatorBase,
    source: Source,
    static_shapes: bool,
    outer_only: bool = False,
    tensor_spec: TensorSpec | None = None,
) -> SymbolicContext: ...
def wrap_to_fake_tensor_and_record(
    e: Any,
    tx: InstructionTranslatorBase,
    *,
    source: Source | None,
    is_tensor: bool,
    parent_context: Any | None = None,
    tensor_spec: TensorSpec | None = None,
) -> Any: ...
def _wrap_to_fake_tensor_and_record_impl(
    e: Any,
    tx: InstructionTranslatorBase,
    *,
    source: Source | None,
    is_tensor: bool,
    parent_context: Any | None = None,
    tensor_spec: TensorSpec | None = None,
) -> Any: ...
class SourcelessBuilder:
    def __init__(self) -> None: ...
    @overload
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        value: type[set[Any]] | type[dict[Any, Any]] | type[tuple[Any, ...]] | type[list[Any]],
    ) -> BuiltinVariable: ...
    @overload
    @staticmethod
    def create(tx: InstructionTranslatorBase, value: list[Any]) -> ListVariable: ...
    @overload
    @staticmethod
    def create(tx: InstructionTranslatorBase, value: tuple[Any, ...]) -> TupleVariable: ...
    @overload
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        value: bool | int | float | str,
    ) -> ConstantVariable: ...
    @overload
    @staticmethod
    def create(tx: InstructionTranslatorBase, value: Any) -> VariableTracker: ...
    @staticmethod
    def wrap_constant_literal(value: object) -> VariableTracker: ...
    @staticmethod
    def make_type_handlers() -> dict[type, Callable[[InstructionTranslatorBase, Any], VariableTracker]]: ...
class SourcelessUserDefinedObjectBuilder:
    def __init__(self) -> None: ...
    @staticmethod
    def create(tx: InstructionTranslatorBase, value: Any) -> VariableTracker: ...
