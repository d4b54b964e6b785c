# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.fx
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx import Node
from torch.fx._compatibility import compatibility
from torch.utils._ordered_set import OrderedSet
@compatibility(is_backward_compatible=False)
class FakeTensorProp(torch.fx.Interpreter):
    def __init__(
        self,
        module: torch.fx.GraphModule,
        mode: FakeTensorMode | None = None,
    ) -> None: ...
    def run_node(self, n: Node) -> Any: ...
    def propagate(self, *args: object) -> Any: ...
    def propagate_dont_convert_inputs(self, *args: object) -> Any: ...
    _mode: FakeTensorMode
    seen_subgraphs: OrderedSet[str]
__all__ = ['FakeTensorProp']
