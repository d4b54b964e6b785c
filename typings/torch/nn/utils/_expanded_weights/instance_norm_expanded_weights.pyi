# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.nn.functional
from typing import Any
import torch
import torch.nn.functional as F
from torch.nn.utils._expanded_weights.expanded_weights_impl import implements_per_sample_grads
@implements_per_sample_grads(F.instance_norm)
class InstanceNormPerSampleGrad(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, kwarg_names: Any, _: Any, *expanded_args_and_kwargs: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, grad_output: Any) -> Any: ...
