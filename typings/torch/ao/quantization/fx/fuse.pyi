# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from torch.ao.quantization.backend_config import BackendConfig
from torch.ao.quantization.utils import NodePattern, Pattern
from torch.fx import GraphModule, Node
from torch.fx.graph import Graph
from torch.ao.quantization.fx.custom_config import FuseCustomConfig
from torch.ao.quantization.fx.fuse_handler import FuseHandler as FuseHandler
def fuse(
    model: GraphModule,
    is_qat: bool,
    fuse_custom_config: FuseCustomConfig | dict[str, Any] | None = None,
    backend_config: BackendConfig | dict[str, Any] | None = None,
) -> GraphModule: ...
def _find_matches(
    root: GraphModule,
    graph: Graph,
    pattern_to_fuse_handler_cls: dict[Pattern, Callable[..., Any]],
) -> dict[str, tuple[Node, Pattern, NodePattern, FuseHandler, dict[Node, Any]]]: ...
__all__ = ['fuse', 'FuseHandler']
