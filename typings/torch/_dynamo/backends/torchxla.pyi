# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._dynamo.backends.common import AotAutograd
from collections.abc import Callable
from typing import Any
import torch
from torch import fx
from torch._dynamo.backends.registry import CompiledFn, register_experimental_backend
log: Logger
@register_experimental_backend
def openxla_eval(model: fx.GraphModule, fake_tensor_inputs: list[torch.Tensor]) -> CompiledFn: ...
def openxla_eval_boxed(
    model: fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
) -> Callable[..., Any]: ...
def xla_backend_helper(
    model: fx.GraphModule,
    fake_tensor_inputs: list[torch.Tensor],
    boxed: bool = False,
) -> Callable[..., Any]: ...
openxla: AotAutograd
