# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.modules.module import Module
from typing import Any, NamedTuple
import torch
import torch.fx
from torch.fx._compatibility import compatibility
from torch.fx.node import Node
@compatibility(is_backward_compatible=True)
class TensorMetadata(NamedTuple):
    shape: torch.Size
    dtype: torch.dtype
    requires_grad: bool
    stride: tuple[int, ...]
    memory_format: torch.memory_format | None
    is_quantized: bool
    qparams: dict[str, Any]
def _extract_tensor_metadata(
    result: torch.Tensor,
    include_contiguity: bool = True,
) -> TensorMetadata: ...
@compatibility(is_backward_compatible=True)
class ShapeProp(torch.fx.Interpreter):
    def __init__(self, gm: torch.fx.GraphModule, fake_mode: Any = None) -> None: ...
    def run_node(self, n: Node) -> Any: ...
    def propagate(self, *args: Any) -> Any: ...
    fake_module: Any
    fake_mode: Any
    real_module: Module
__all__ = ['TensorMetadata', 'ShapeProp']
