# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo
import torch.fx
import torch.nn
import torch.utils._pytree
from torch.fx import GraphModule
from collections.abc import Sequence
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
import torch.utils._pytree as pytree
from torch.fx.graph import _PyTreeCodeGen
from torch.utils._sympy.value_ranges import ValueRanges
from torch.export.exported_program import ExportedProgram, ExportGraphSignature
def eq_spec(self: pytree.TreeSpec, other: pytree.TreeSpec) -> bool: ...
def _check_inputs_match(args: Any, kwargs: Any, in_spec: pytree.TreeSpec) -> list[Any]: ...
def _force_ep_signature_match(ep_guards_code: list[str], input_paths: Any) -> list[Any]: ...
def _force_gm_signature_match(ep_guards_code: list[str], signature: Any) -> Any: ...
def _convert_guards_code_to_fn(
    guards_code: list[str],
    paths_of_placeholders: list[pytree.KeyPath],
) -> GuardsFn: ...
@torch._dynamo.disable
def _check_input_constraints_for_module(self: Any, args: Any, kwargs: Any) -> None: ...
def _check_input_constraints_pre_hook(self: Any, args: Any, kwargs: Any) -> None: ...
def _unlift_inputs_as_getattr(
    gm: torch.fx.GraphModule,
    lifted_inputs: Sequence[str | None],
) -> tuple[dict[str, torch.fx.Node], dict[str, torch.fx.Node]]: ...
def _insert_copy_for_mutations(
    gm: torch.fx.GraphModule,
    mutated_outputs: Sequence[str | None],
    unlifted_name_to_node: dict[str, torch.fx.Node],
    input_name_to_node: dict[str, torch.fx.Node],
) -> None: ...
def _get_codegen(
    in_spec: pytree.TreeSpec,
    out_spec: pytree.TreeSpec | None,
    forward_arg_names: list[str] | None = None,
) -> _PyTreeCodeGen: ...
def _unlift(
    gm: torch.fx.GraphModule,
    lifted_inputs: Sequence[str | None],
    mutated_outputs: Sequence[str | None],
    in_spec: pytree.TreeSpec,
    out_spec: pytree.TreeSpec | None,
    forward_arg_names: list[str] | None = None,
) -> GraphModule: ...
def _register_attrs_to_new_gm(
    new_gm: torch.fx.GraphModule,
    graph_signature: ExportGraphSignature,
    state_dict: dict[str, Any],
    constants: dict[str, Any],
) -> None: ...
class _StatefulGraphModuleFactory(type):
    def __call__(cls, *args: Any, **kwargs: Any) -> Any: ...
    def _create(cls, root: Any, graph: Any, range_constraints: Any = None) -> Any: ...
class _StatefulGraphModule(torch.fx.GraphModule, metaclass=_StatefulGraphModuleFactory):
    def __init__(self, root: Any, graph: Any, range_constraints: Any = None) -> None: ...
    range_constraints: Any | list[Any]
    validate_inputs: bool
def _create_stateful_graph_module(
    plain_graph_module: torch.fx.GraphModule,
    range_constraints: Any,
    ep: ExportedProgram,
) -> _StatefulGraphModule: ...
def _get_input_paths(example_inputs: Any, signature: Any) -> list[Any]: ...
def _replace_sources(result_str: str, flat_input_paths: list[Any]) -> Any: ...
def _get_input_guards_for_graph(
    placeholders: list[torch.fx.Node],
    range_constraints: dict[sympy.Symbol, ValueRanges],
    paths_for_placeholders: list[pytree.KeyPath],
) -> list[Any]: ...
def _ok_to_generate_guards_fn() -> bool: ...
def _unlift_exported_program_lifted_states(
    ep: ExportedProgram,
    check_guards: Any = True,
) -> torch.fx.GraphModule: ...
class GuardsFn(torch.nn.Module):
    def forward(self, *args: Any) -> Any: ...
