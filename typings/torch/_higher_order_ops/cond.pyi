# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._functorch
import torch.autograd
from logging import Logger
from collections.abc import Callable
from typing import Any
import torch
from torch._C import DispatchKey
from torch._functorch.utils import exposed_in
from torch._ops import HigherOrderOperator
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
log: Logger
class CondOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, pred: Any, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
    def gen_schema(self, pred: Any, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
cond_op: CondOp
@exposed_in('torch')
def cond(
    pred: bool | int | float | torch.Tensor,
    true_fn: Callable[..., Any],
    false_fn: Callable[..., Any],
    operands: tuple[Any, ...] | list[Any] = (),
) -> Any: ...
def trace_cond(
    proxy_mode: Any,
    func_overload: Any,
    pred: Any,
    true_fn: Any,
    false_fn: Any,
    operands: Any,
) -> Any: ...
@cond_op.py_impl(DispatchKey.CompositeExplicitAutograd)
def cond_op_dense(pred: Any, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
class CondAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, pred: Any, true_fn: Any, false_fn: Any, *operands: Any) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *flat_grads: Any) -> Any: ...
@cond_op.py_autograd_impl
def cond_autograd(pred: Any, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
@cond_op.py_impl(ProxyTorchDispatchMode)
def inner(mode: Any, pred: Any, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
@cond_op.py_impl(FakeTensorMode)
def cond_fake_tensor_mode(
    mode: Any,
    pred: Any,
    true_fn: Any,
    false_fn: Any,
    operands: Any,
) -> Any: ...
def check_tensor_meta_match(
    t1: torch.Tensor,
    t2: torch.Tensor,
    attr_names: tuple[str, ...],
    msg_prefix: str,
) -> None: ...
def _merge_ints_to_symint(values: list[int], mode: FakeTensorMode) -> int | torch.SymInt: ...
def _merge_output(
    a: torch.Tensor | int | None,
    b: torch.Tensor | int | None,
    mode: FakeTensorMode,
) -> Any: ...
@cond_op.py_functionalize_impl
def cond_func(ctx: Any, pred: Any, true_fn: Any, false_fn: Any, inputs: Any) -> Any: ...
@cond_op.py_impl(torch._C._functorch.TransformType.Vmap)
def cond_batch_rule(
    interpreter: Any,
    pred: Any,
    true_fn: Any,
    false_fn: Any,
    inputs: Any,
) -> Any: ...
