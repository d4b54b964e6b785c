# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
import torch.nn
import torch.utils._pytree
from sympy import Symbol  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch.fx import GraphModule
from torch._C import DispatchKey
import dataclasses
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, final
from torch.fx._symbolic_trace import _ConstantAttributeType
import sympy  # type: ignore[import-not-found, import-untyped]
from torch.utils._sympy.value_ranges import ValueRanges
import torch
import torch.utils._pytree as pytree
from torch._export.verifier import Verifier
from torch.export.decomp_utils import CustomDecompTable
from torch.fx._compatibility import compatibility
from torch.fx.passes.infra.pass_base import PassResult
from torch.export.graph_signature import (
    ArgumentSpec as ArgumentSpec,
    CustomObjArgument as CustomObjArgument,
    ExportGraphSignature as ExportGraphSignature,
    InputSpec as InputSpec,
    OutputSpec as OutputSpec,
)
PassType = Callable[[torch.fx.GraphModule], PassResult | None]
@dataclasses.dataclass
class ModuleCallSignature:
    inputs: list[ArgumentSpec]
    outputs: list[ArgumentSpec]
    in_spec: pytree.TreeSpec
    out_spec: pytree.TreeSpec
    forward_arg_names: list[str] | None = None
    def replace_all_uses_with(self, original_node: Any, new_node: Any) -> None: ...
@dataclasses.dataclass
class ModuleCallEntry:
    fqn: str
    signature: ModuleCallSignature | None = None
def _disable_prexisiting_fake_mode(fn: Any): ...
def _fx_collection_equivalence_fn(
    spec1_type: type | None,
    spec1_context: pytree.Context,
    spec2_type: type | None,
    spec2_context: pytree.Context,
) -> bool: ...
_AUTOGRAD_ALIAS_BACKEND_KEYS_TO_OVERRIDE: list[DispatchKey]
_BACKEND_KEYS_TO_OVERRIDE: list[DispatchKey]
@contextmanager
def _override_composite_implicit_decomp(cia_ops_to_callable: Any) -> Any: ...
def _split_decomp_table_to_cia_and_python_decomp(
    decomp_table: dict[torch._ops.OperatorBase, Callable[..., Any]],
) -> tuple[dict[torch._ops.OperatorBase, Callable[..., Any]], ...]: ...
def default_decompositions() -> CustomDecompTable: ...
def _decompose_and_get_gm_with_new_signature_constants(
    ep: ExportedProgram,
    *,
    cia_to_decomp: dict[torch._ops.OperatorBase, Callable[..., Any]],
    python_decomp_table: dict[torch._ops.OperatorBase, Callable[..., Any]],
    joint_loss_index: int | None,
    decompose_custom_triton_ops: Any,
) -> Any: ...
def _remove_unnecessary_copy_op_pass(
    gm: torch.fx.GraphModule,
    new_graph_signature: ExportGraphSignature,
) -> tuple[torch.fx.GraphModule, ExportGraphSignature]: ...
def _common_getitem_elimination_pass(
    gm: torch.fx.GraphModule,
    graph_signature: Any,
    module_call_graph: Any,
) -> None: ...
def _get_updated_module_call_graph(
    old_gm: torch.fx.GraphModule,
    old_graph_signature: ExportGraphSignature,
    gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature,
    old_module_call_graph: list[ModuleCallEntry],
) -> Any: ...
def _decompose_exported_program(
    ep: Any,
    *,
    cia_to_decomp: dict[torch._ops.OperatorBase, Callable[..., Any]],
    python_decomp_table: dict[torch._ops.OperatorBase, Callable[..., Any]],
    joint_loss_index: int | None,
    decompose_custom_triton_ops: bool,
) -> ExportedProgram: ...
class ExportedProgram:
    _graph_module: torch.fx.GraphModule
    _graph_signature: ExportGraphSignature
    _state_dict: dict[str, Any]
    _range_constraints: dict[sympy.Symbol, ValueRanges]
    _module_call_graph: list[ModuleCallEntry]
    _example_inputs: tuple[tuple[Any, ...], dict[str, Any]] | None
    _constants: dict[str, _ConstantAttributeType]
    _verifiers: list[type[Verifier]]
    _guards_code: list[str]
    def __init__(
        self,
        root: torch.nn.Module | dict[str, Any],
        graph: torch.fx.Graph,
        graph_signature: ExportGraphSignature,
        state_dict: dict[str, torch.Tensor | torch.nn.Parameter],
        range_constraints: dict[sympy.Symbol, Any],
        module_call_graph: list[ModuleCallEntry],
        example_inputs: tuple[tuple[Any, ...], dict[str, Any]] | None = None,
        constants: dict[str, _ConstantAttributeType] | None = None,
        *,
        verifiers: list[type[Verifier]] | None = None,
    ) -> None: ...
    @property
    @compatibility(is_backward_compatible=False)
    def graph_module(self) -> GraphModule: ...
    @graph_module.setter
    @compatibility(is_backward_compatible=False)
    def graph_module(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def graph(self) -> Any: ...
    @graph.setter
    @compatibility(is_backward_compatible=False)
    def graph(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def graph_signature(self) -> ExportGraphSignature: ...
    @graph_signature.setter
    @compatibility(is_backward_compatible=False)
    def graph_signature(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def state_dict(self) -> dict[str, Any]: ...
    @state_dict.setter
    @compatibility(is_backward_compatible=False)
    def state_dict(self, value: Any) -> Any: ...
    @compatibility(is_backward_compatible=False)
    def parameters(self) -> Iterator[torch.nn.Parameter]: ...
    @compatibility(is_backward_compatible=False)
    def named_parameters(self) -> Iterator[tuple[str, torch.nn.Parameter]]: ...
    @compatibility(is_backward_compatible=False)
    def buffers(self) -> Iterator[torch.Tensor]: ...
    @compatibility(is_backward_compatible=False)
    def named_buffers(self) -> Iterator[tuple[str, torch.Tensor]]: ...
    @property
    @compatibility(is_backward_compatible=False)
    def range_constraints(self) -> dict[Symbol, ValueRanges]: ...
    @range_constraints.setter
    @compatibility(is_backward_compatible=False)
    def range_constraints(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def module_call_graph(self) -> list[ModuleCallEntry]: ...
    @module_call_graph.setter
    @compatibility(is_backward_compatible=False)
    def module_call_graph(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def example_inputs(self) -> Any: ...
    @example_inputs.setter
    @compatibility(is_backward_compatible=False)
    def example_inputs(self, value: Any) -> None: ...
    @property
    @compatibility(is_backward_compatible=False)
    def call_spec(self) -> Any: ...
    @call_spec.setter
    @compatibility(is_backward_compatible=False)
    def call_spec(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def verifier(self) -> Any: ...
    @verifier.setter
    @compatibility(is_backward_compatible=False)
    def verifier(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def dialect(self) -> str: ...
    @dialect.setter
    @compatibility(is_backward_compatible=False)
    def dialect(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def verifiers(self) -> list[type[Verifier]]: ...
    @verifiers.setter
    @compatibility(is_backward_compatible=False)
    def verifiers(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def tensor_constants(self) -> dict[str, _ConstantAttributeType]: ...
    @tensor_constants.setter
    @compatibility(is_backward_compatible=False)
    def tensor_constants(self, value: Any) -> Any: ...
    @property
    @compatibility(is_backward_compatible=False)
    def constants(self) -> dict[str, _ConstantAttributeType]: ...
    @constants.setter
    @compatibility(is_backward_compatible=False)
    def constants(self, value: Any) -> Any: ...
    def _get_flat_args_with_check(self, args: Any, kwargs: Any) -> tuple[Any, Any]: ...
    def _graph_module_flat_inputs(self, args: Any, kwargs: Any) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __str__(self) -> str: ...
    def module(self, check_guards: Any = True) -> torch.fx.GraphModule: ...
    def _num_lifted_params_buffers(self) -> Any: ...
    @_disable_prexisiting_fake_mode
    def run_decompositions(
        self,
        decomp_table: dict[torch._ops.OperatorBase, Callable[..., Any]] | None = None,
        decompose_custom_triton_ops: bool = False,
    ) -> ExportedProgram: ...
    def _transform_do_not_use(self, *passes: PassType) -> ExportedProgram: ...
    def _check_input_constraints(self, flat_args_with_path: Any) -> None: ...
    @compatibility(is_backward_compatible=False)
    def validate(self) -> None: ...
    @final
    def _validate(self) -> None: ...
    def _update(
        self,
        graph_module: Any,
        graph_signature: Any,
        *,
        state_dict: Any = None,
        constants: Any = None,
        verifiers: Any = None,
    ) -> ExportedProgram: ...
def _get_shape_env(gm: Any) -> Any: ...
def _get_updated_range_constraints(
    gm: torch.fx.GraphModule,
    old_range_constraints: dict[sympy.Symbol, Any] | None = None,
) -> dict[sympy.Symbol, Any]: ...
def _create_graph_module_for_export(root: Any, graph: Any) -> Any: ...
def _convert_guards_to_code(graph_module: Any) -> list[Any]: ...
__all__ = ['ExportedProgram', 'ModuleCallEntry', 'ModuleCallSignature', 'default_decompositions']
