# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from typing import Any
from collections.abc import Callable
import torch
from torch._C import DispatchKey
from torch._ops import HigherOrderOperator
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class WhileLoopOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        cond_fn: Callable[..., Any],
        body_fn: Callable[..., Any],
        carried_inputs: tuple[torch.Tensor | int | float | bool],
        additional_inputs: tuple[torch.Tensor | torch.SymInt | int, ...],
        /,
        *,
        mutated_arg_indices: str = '',
    ) -> Any: ...
    def gen_schema(
        self,
        cond_fn: Any,
        body_fn: Any,
        carried_inputs: Any,
        additional_inputs: Any,
        mutated_arg_indices: Any = '',
    ) -> Any: ...
while_loop_op: WhileLoopOp
def while_loop(cond_fn: Any, body_fn: Any, carried_inputs: Any) -> Any: ...
@while_loop_op.py_impl(DispatchKey.CompositeExplicitAutograd)
def while_loop_dense(
    cond_fn: Any,
    body_fn: Any,
    carried_inputs: Any,
    additional_inputs: Any,
    stack_output: Any = False,
    mutated_arg_indices: Any = '',
) -> Any: ...
@while_loop_op.py_autograd_impl
def while_loop_autograd(
    cond_fn: Any,
    body_fn: Any,
    operands: Any,
    additional_inputs: Any,
    mutated_arg_indices: Any = '',
) -> Any: ...
def _find_or_create_fake_mode() -> FakeTensorMode: ...
def _create_unbacked_symint(
    fake_mode: FakeTensorMode,
    ignore_fresh_unbacked_symbols: bool,
) -> torch.SymInt: ...
@while_loop_op.py_impl(ProxyTorchDispatchMode)
def while_loop_tracing(
    mode: Any,
    cond_fn: Any,
    body_fn: Any,
    carried_inputs: Any,
    additional_inputs: Any,
    stack_output: Any = False,
    mutated_arg_indices: Any = '',
) -> Any: ...
@while_loop_op.py_impl(FakeTensorMode)
def while_loop_fake_tensor_mode(
    mode: Any,
    cond_fn: Any,
    body_fn: Any,
    carried_inputs: Any,
    additional_inputs: Any,
    stack_output: Any = False,
    mutated_arg_indices: Any = '',
) -> Any: ...
@while_loop_op.py_functionalize_impl
def while_loop_func(
    ctx: Any,
    cond_fn: Any,
    body_fn: Any,
    carried_inputs: Any,
    additional_inputs: Any,
    stack_output: Any = False,
    mutated_arg_indices: Any = '',
) -> Any: ...
class WhileLoopStackOutputOp(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        cond_fn: Callable[..., Any],
        body_fn: Callable[..., Any],
        carried_inputs: tuple[torch.Tensor | int | float | bool],
        additional_inputs: tuple[torch.Tensor | torch.SymInt | int, ...],
        /,
    ) -> Any: ...
class WhileLoopAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        cond_fn: Any,
        body_fn: Any,
        num_carried_inputs: Any,
        num_additional_inputs: Any,
        *carries_and_inputs: Any,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *grads: Any) -> Any: ...
while_loop_stack_output_op: WhileLoopStackOutputOp
