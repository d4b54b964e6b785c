# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any
import torch
from torch.ao.quantization.backend_config import BackendConfig
from torch.ao.quantization.utils import NodePattern, Pattern
from torch.fx.graph import Graph, Node
from torch.ao.quantization.fx.custom_config import FuseCustomConfig
class FuseHandler(ABC):
    @abstractmethod
    def __init__(self, node: Node) -> None: ...
    @abstractmethod
    def fuse(
        self,
        load_arg: Callable[..., Any],
        named_modules: dict[str, torch.nn.Module],
        fused_graph: Graph,
        root_node: Node,
        extra_inputs: list[Any],
        matched_node_pattern: NodePattern,
        fuse_custom_config: FuseCustomConfig,
        fuser_method_mapping: dict[Pattern, torch.nn.Sequential | Callable[..., Any]],
        is_qat: bool,
    ) -> Node: ...
class DefaultFuseHandler(FuseHandler):
    def __init__(self, node: Node) -> None: ...
    def fuse(
        self,
        load_arg: Callable[..., Any],
        named_modules: dict[str, torch.nn.Module],
        fused_graph: Graph,
        root_node: Node,
        extra_inputs: list[Any],
        matched_node_pattern: NodePattern,
        fuse_custom_config: FuseCustomConfig,
        fuser_method_mapping: dict[Pattern, torch.nn.Sequential | Callable[..., Any]],
        is_qat: bool,
    ) -> Node: ...
def _get_fusion_pattern_to_fuse_handler_cls(
    backend_config: BackendConfig,
) -> dict[Pattern, Callable[..., Any]]: ...
__all__ = ['DefaultFuseHandler', 'FuseHandler']
