# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from collections.abc import Mapping, Sequence
import torch
from torch.fx.passes.operator_support import OperatorSupport
class CudaGraphsSupport(OperatorSupport):
    def is_node_supported(
        self,
        submodules: Mapping[str, torch.nn.Module],
        node: torch.fx.Node,
    ) -> bool: ...
def partition_cudagraphs(
    gm: torch.fx.GraphModule,
    inputs: Sequence[object],
) -> torch.fx.GraphModule: ...
__all__ = ['CudaGraphsSupport', 'partition_cudagraphs']
