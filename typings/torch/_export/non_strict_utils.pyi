# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses
import torch._subclasses.fake_tensor
import torch.fx
import torch.nn
import torch.overrides
from logging import Logger
import contextlib
import inspect
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from typing import Any, TypeGuard, TypeVar
import torch
from torch._export.passes.lift_constants_pass import ConstantAttrMap
from torch._guards import Source
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.export import Constraint
from torch.export.dynamic_shapes import _DimHint
from torch.fx.experimental.symbolic_shapes import EqualityConstraint, ShapeEnv, ValueRanges
from torch.utils._pytree import KeyPath
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch.fx.experimental.dynamic_spec import ParamsSpec, ShapesSpec
from torch.fx.experimental.symbolic_shapes import SymbolicContext
log: Logger
_ModuleT = TypeVar('_ModuleT', bound=torch.nn.Module)
_DATA_PTR_ACCESS_ERROR: str
_RAW_TRITON_KERNEL_NON_STRICT_EXPORT_ERROR: str
def _is_raw_triton_kernel_data_ptr_error(
    func: Callable[..., object],
    exc: RuntimeError,
) -> bool: ...
class _KeyPath:
    def __init__(self, kp: KeyPath) -> None: ...
    kp: KeyPath
class _KeyPathTrie:
    def __init__(self) -> None: ...
    def add(self, kp: KeyPath, src: Source) -> None: ...
    def get(self, kp: KeyPath) -> tuple[Source, KeyPath]: ...
    root: dict[Any, Any]
def make_sourced_prefixes(
    nn_module: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> _KeyPathTrie: ...
def key_path_to_source(kp: KeyPath, sourced_prefixes: _KeyPathTrie | None = None) -> Source: ...
def _is_constant_argument(t: object) -> bool: ...
def fakify(
    mode: FakeTensorMode,
    kp: KeyPath,
    t: Any,
    t_constraints: dict[int, dict[int, Constraint]],
    sources: dict[tuple[int, int], list[Source]],
    sourced_prefixes: _KeyPathTrie | None = None,
) -> Any: ...
def _create_symbolic_context_for_tensor(
    t: torch.Tensor,
    source: Source,
    t_constraints: dict[int, dict[int, Constraint]],
    sources: dict[tuple[int, int], list[Source]],
    mode: FakeTensorMode,
) -> SymbolicContext: ...
def _is_unbacked_symint(symbol: object) -> bool: ...
def _tensor_min_max(
    *args: Any,
    real_callable: Callable[..., object],
    tensor_callable: Callable[..., object],
    **kwargs: Any,
) -> Any: ...
@contextmanager
def _override_builtin_ops() -> Generator[None, None, None]: ...
def _make_fake_inputs_with_spec(
    fake_mode: FakeTensorMode,
    nn_module: Any,
    args: Any,
    kwargs: Any,
    sourced_prefixes: Any,
    dynamic_shapes: Any,
    original_signature: inspect.Signature,
) -> tuple[FakeTensorMode, Any, Any, EqualityConstraint, inspect.Signature, Any]: ...
def make_fake_inputs(
    nn_module: torch.nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    dynamic_shapes: dict[str, Any] | tuple[Any, ...] | list[Any] | ShapesSpec | ParamsSpec | None,
    prefer_deferred_runtime_asserts_over_guards: bool = False,
) -> tuple[FakeTensorMode, tuple[Any, ...], dict[str, Any], EqualityConstraint, inspect.Signature, dict[str, Any] | tuple[Any, ...] | list[Any] | None]: ...
def _flatten_dynamic_shapes(
    combined_args: dict[str, Any],
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any],
) -> list[Any]: ...
def _clean_dynamic_markers(tensor: torch.Tensor) -> None: ...
def produce_guards_and_solve_constraints(
    fake_mode: FakeTensorMode,
    gm: torch.fx.GraphModule,
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None,
    equalities_inputs: EqualityConstraint,
    original_signature: inspect.Signature,
) -> None: ...
def is_int(x: object) -> TypeGuard[int | torch.SymInt]: ...
def _constrain_user_specified_dimhint_range(
    symint: torch.SymInt,
    hint: int,
    dim: _DimHint,
    range_constraints: dict[Expr, ValueRanges[Expr]],
    shape_env: ShapeEnv,
    keypath: KeyPath,
    i: int | None = None,
) -> str | None: ...
def make_constraints(
    fake_mode: FakeTensorMode,
    gm: torch.fx.GraphModule,
    combined_args: dict[str, Any],
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None,
    num_lifted_inputs: int,
) -> dict[Expr, ValueRanges[Expr]]: ...
def _gather_constant_attrs(m: torch.nn.Module) -> ConstantAttrMap: ...
def _get_graph_inputs_of_type_nn_module(
    args: tuple[tuple[Any], dict[Any, Any]] | None,
) -> set[type[torch.nn.Module]]: ...
def _enter_enable_graph_inputs_of_type_nn_module(
    module_types: set[type[torch.nn.Module]],
) -> None: ...
def _exit_enable_graph_inputs_of_type_nn_module(
    module_types: set[type[torch.nn.Module]],
) -> None: ...
@contextlib.contextmanager
def _enable_graph_inputs_of_type_nn_module(
    args: tuple[tuple[Any], dict[Any, Any]] | None,
) -> Generator[None, None, None]: ...
@contextlib.contextmanager
def _fakify_module_inputs(
    args: tuple[Any],
    kwargs: dict[Any, Any],
    fake_mode: torch._subclasses.fake_tensor.FakeTensorMode,
) -> Generator[None, None, None]: ...
@contextlib.contextmanager
def _fakify_script_objects(
    mod: _ModuleT,
    args: Sequence[Any],
    kwargs: dict[Any, Any],
    fake_mode: torch._subclasses.fake_tensor.FakeTensorMode | None,
) -> Generator[tuple[_ModuleT, Any, Any, ConstantAttrMap, dict[Any, Any]], None, None]: ...
class _NonStrictTorchFunctionHandler(torch.overrides.TorchFunctionMode):
    def _override(
        self,
        func: Callable[..., object],
        args: Sequence[Any],
        kwargs: dict[str, Any],
    ) -> tuple[Callable[..., object], Sequence[Any], dict[str, Any]]: ...
    def __torch_function__(
        self,
        func: Callable[..., object],
        types: Sequence[type],
        args: Sequence[Any] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
