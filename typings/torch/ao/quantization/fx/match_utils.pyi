# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from collections.abc import Callable
from typing import Any
import torch
from torch.ao.quantization.qconfig import QConfigAny
from torch.ao.quantization.utils import Pattern
from torch.fx.graph import Graph, Node
from torch.ao.quantization.fx.quantize_handler import QuantizeHandler
_MatchResult = tuple[Node, list[Node], Pattern | None, QuantizeHandler]
_MatchResultWithQConfig = tuple[Node, list[Node], Pattern | None, QuantizeHandler, QConfigAny]
def _is_match(modules: Any, node: Any, pattern: Any, max_uses: Any = ...) -> bool: ...
def _find_matches(
    graph: Graph,
    modules: dict[str, torch.nn.Module],
    patterns: dict[Pattern, QuantizeHandler],
    root_node_getter_mapping: dict[Pattern, Callable[..., Any]],
    standalone_module_names: list[str] | None = None,
    standalone_module_classes: list[type] | None = None,
    custom_module_classes: list[Any] | None = None,
) -> dict[str, _MatchResult]: ...
__all__ = []
