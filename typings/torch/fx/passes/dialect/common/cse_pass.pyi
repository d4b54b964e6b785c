# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.fx
import torch.fx._compatibility
from torch._ops import OpOverloadPacket, _OpNamespace
from typing import Any
import torch
from torch.fx import GraphModule
from torch.fx.passes.infra.pass_base import PassBase, PassResult
aten: _OpNamespace
rand_ops: set[OpOverloadPacket[..., Any]]
inplace_ops: set[OpOverloadPacket[..., Any]]
@torch.fx._compatibility.compatibility(is_backward_compatible=False)
def get_CSE_banned_ops() -> set[torch._ops.OpOverloadPacket]: ...
@torch.fx._compatibility.compatibility(is_backward_compatible=False)
class CSEPass(PassBase):
    def __init__(self, banned_ops: set[torch._ops.OpOverloadPacket] | None = None) -> None: ...
    def call(self, graph_module: GraphModule) -> PassResult: ...
    banned_ops: set[OpOverloadPacket[..., Any]]
