# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import nn
from torch.ao.quantization.utils import MatchAllNode as MatchAllNode
from torch.fx import Node
def _match(modules: dict[str, nn.ModuleDict], node: Node, current: nn.Module | Any) -> bool: ...
def apply_match(
    modules: dict[str, nn.ModuleDict],
    pattern: tuple[Any] | Any,
    node: Node,
    matched_node_pattern: list[Node],
) -> list[Node] | None: ...
