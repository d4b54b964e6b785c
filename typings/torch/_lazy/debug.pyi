# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from collections.abc import Sequence
import torch
import torch._C._lazy
def render_ir_graph(tensors: Sequence[torch.Tensor]) -> str: ...
def dump_ir(tensors: Sequence[torch.Tensor], ir_format: Literal['text', 'backend']) -> str: ...
