# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses.fake_tensor
import torch.fx
import torch.fx._compatibility
from logging import Logger
from torch._ops import OpOverload
from typing import Any
import torch
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch._subclasses import fake_tensor
from torch.fx.graph_module import GraphModule
log: Logger
graph_code_log: Logger
SUPPORTED_OPS: dict[object, OpOverload[..., Any]]
SUPPORTED_METHOD_OPS: dict[str, OpOverload[..., Any]]
@torch.fx._compatibility.compatibility(is_backward_compatible=False)
def tensorify_python_scalars(
    gm: GraphModule,
    shape_env: ShapeEnv,
    fake_mode: fake_tensor.FakeTensorMode,
) -> None: ...
def _tensorify_impl(
    gm: GraphModule,
    shape_env: ShapeEnv,
    fake_mode: fake_tensor.FakeTensorMode,
) -> None: ...
__all__ = []
