# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Iterator, Sequence
from typing import Any
import torch
from torch.autograd.graph import Node
from torch.nn import Parameter
logger: Logger
def _get_grad_fn_or_grad_acc(t: torch.Tensor) -> Node | None: ...
def reverse_closure(
    roots: list[Node],
    target_nodes: set[Node],
    reverse_edges_dict: Any,
) -> tuple[set[Node], set[Node]]: ...
def construct_reverse_graph(roots: list[Node]) -> dict[Node, list[Node]]: ...
def get_param_groups(
    inputs: list[Node],
    params: list[Node],
    reverse_edges_dict: Any,
) -> list[dict[str, Any]]: ...
def _autograd_grad_for_inputs(
    outputs: Sequence[torch.Tensor],
    inputs: Sequence[Any],
    grad_outputs: Sequence[torch.Tensor | None] | None = None,
    retain_graph: bool = False,
    allow_unused: bool = False,
) -> tuple[torch.Tensor | None, ...]: ...
def stage_backward_input(
    stage_outputs_or_loss: list[torch.Tensor],
    output_grads: list[torch.Tensor] | None,
    input_values: list[Any],
    weights: Iterator[Parameter],
) -> tuple[tuple[torch.Tensor | None, ...], list[dict[str, Any]]]: ...
def stage_backward_weight(
    weights: Iterator[Parameter],
    param_groups: list[dict[str, Any]],
    retain_graph: Any = False,
) -> tuple[torch.Tensor | None, ...]: ...
def stage_backward(
    stage_output: Any,
    output_grads: Any,
    input_values: Any,
    outputs_with_grads_idxs: list[int] | None = None,
) -> tuple[torch.Tensor | None, ...]: ...
def _null_coalesce_accumulate(lhs: Any, rhs: Any) -> Any: ...
