# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import abc
from collections import namedtuple
import torch.nn as nn
from torch.fx._compatibility import compatibility
from torch.fx.graph_module import GraphModule
@compatibility(is_backward_compatible=False)
class PassResult(namedtuple('PassResult', ['graph_module', 'modified'])):
    __slots__: tuple[str, ...] = ()
    def __new__(cls, graph_module: nn.Module, modified: bool) -> PassResult: ...
@compatibility(is_backward_compatible=False)
class PassBase(abc.ABC):
    def __call__(self, graph_module: GraphModule) -> PassResult | None: ...
    @abc.abstractmethod
    def call(self, graph_module: GraphModule) -> PassResult | None: ...
    def requires(self, graph_module: GraphModule) -> None: ...
    def ensures(self, graph_module: GraphModule) -> None: ...
__all__ = ['PassResult', 'PassBase']
