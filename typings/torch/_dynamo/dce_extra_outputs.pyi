# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import HigherOrderOperator
import torch
_HOPS_WITH_EXTRA_OUTPUTS: set[HigherOrderOperator]
def dce_hop_extra_outputs(gm: torch.fx.GraphModule) -> bool: ...
def _collect_all_subgraph_usages(
    gm: torch.fx.GraphModule,
    subgraph_id_to_callers: dict[int, list[tuple[torch.fx.GraphModule, str, torch.fx.Node]]],
) -> None: ...
def _is_output_used(
    output_idx: int,
    callers: list[tuple[torch.fx.GraphModule, str, torch.fx.Node]],
) -> bool: ...
def _dce_subgraph(
    subgraph: torch.fx.GraphModule,
    callers: list[tuple[torch.fx.GraphModule, str, torch.fx.Node]],
    used_indices: set[int],
) -> bool: ...
