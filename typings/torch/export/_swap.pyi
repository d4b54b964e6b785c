# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from logging import Logger
import torch
from torch.export.exported_program import ExportedProgram, ModuleCallSignature
log: Logger
def _get_getitem_users(node: torch.fx.Node) -> set[torch.fx.Node]: ...
def _try_remove_connecting_pytrees(curr_module_node: torch.fx.Node) -> None: ...
def _remove_extraneous_pytrees(gm: torch.fx.GraphModule) -> None: ...
def _construct_inputs(
    gm: torch.fx.GraphModule,
    signature: ModuleCallSignature,
    node_name_map: dict[str, torch.fx.Node],
) -> tuple[list[torch.fx.Node], dict[str, torch.fx.Node]]: ...
def _insert_call_module(
    gm: torch.fx.GraphModule,
    args_nodes: list[torch.fx.Node],
    kwargs_nodes: dict[str, torch.fx.Node],
    module_to_swap: torch.nn.Module,
    name: str,
) -> torch.fx.Node: ...
def _deconstruct_outputs(
    gm: torch.fx.GraphModule,
    signature: ModuleCallSignature,
    module_node: torch.fx.Node,
    node_name_map: dict[str, torch.fx.Node],
    orig_outputs: tuple[torch.fx.Node, ...],
) -> None: ...
def _swap_module_helper(
    gm: torch.fx.GraphModule,
    modules_to_swap: dict[str, torch.nn.Module],
    module_call_graph: dict[str, ModuleCallSignature],
) -> torch.fx.GraphModule: ...
def _fix_input_output_signature(
    gm: torch.fx.GraphModule,
    signature: ModuleCallSignature,
) -> None: ...
def _swap_modules(
    ep: ExportedProgram,
    modules_to_swap: dict[str, torch.nn.Module],
) -> torch.fx.GraphModule: ...
