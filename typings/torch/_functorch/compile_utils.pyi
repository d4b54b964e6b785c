# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.graph
from torch._ops import _OpNamespace
import dataclasses
from typing import Any
import torch
import torch.fx as fx
from collections.abc import Callable, Hashable
from torch._ops import OpOverloadPacket
aten: _OpNamespace
@dataclasses.dataclass(frozen=True)
class _ScalarKey:
    tag: str
    bits: bytes
def _normalize_cse_arg(val: Any) -> Any: ...
def get_aten_target(node: fx.Node) -> OpOverloadPacket | Callable[..., Any] | str: ...
rand_ops: list[OpOverloadPacket[..., Any]]
def fx_graph_cse(
    fx_g: torch.fx.graph.Graph,
    extra_node_key: Callable[[fx.Node], Hashable] | None = None,
) -> fx.Graph: ...
def raise_getitems(gm: fx.GraphModule) -> fx.GraphModule: ...
def strip_overloads(gm: fx.GraphModule) -> None: ...
def get_placeholders(graph: fx.Graph) -> list[Any]: ...
def get_outputs(graph: fx.Graph) -> list[fx.Node]: ...
