# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
from collections.abc import Callable
from typing import Any
import torch
def _resolve_reduce_op_str(gm: torch.fx.GraphModule, arg: torch.fx.node.Argument) -> str: ...
def _emit_collective_chain(
    gm: torch.fx.GraphModule,
    before: torch.fx.Node,
    input_t: torch.fx.Node,
    output_t: torch.fx.Node,
    functional_target: Any,
    extra_args: tuple[Any, ...],
    pg_arg: torch.fx.Node,
    custom: Any,
) -> torch.fx.Node: ...
def _redirect_inplace_collective_uses(
    gm: torch.fx.GraphModule,
    node: torch.fx.Node,
    wait_nodes: list[torch.fx.Node],
) -> None: ...
def _rewrite_allreduce_(gm: torch.fx.GraphModule, node: torch.fx.Node) -> None: ...
_InplaceCollectiveRewrite = Callable[[torch.fx.GraphModule, torch.fx.Node], None]
def _inplace_c10d_rewrites() -> dict[Any, _InplaceCollectiveRewrite] | None: ...
def _functionalize_inplace_collectives(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
def _unbox_process_group_torchbinds(gm: torch.fx.GraphModule) -> torch.fx.GraphModule: ...
