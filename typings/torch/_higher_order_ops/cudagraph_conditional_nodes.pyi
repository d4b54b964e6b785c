# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.cuda.streams import Stream
from collections.abc import Generator
from contextlib import contextmanager
import torch
from torch.utils._python_dispatch import TorchDispatchMode
class CUDAGraphCaptureControlFlowOpDispatchMode(TorchDispatchMode):
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
    def __init__(self) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
class ControlFlowOpWarmupDispatchMode(TorchDispatchMode):
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
    def __init__(self) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    capture_stream: Stream
def _check_no_cond_kwargs(kwargs: Any) -> None: ...
def _check_no_while_loop_kwargs(kwargs: Any) -> None: ...
def _is_boolean_scalar_cuda_tensor(pred: object) -> bool: ...
@contextmanager
def _if_body(pred: torch.Tensor) -> Generator[None, None, None]: ...
def if_else_node(pred: torch.Tensor, true_fn: Any, false_fn: Any, operands: Any) -> Any: ...
@contextmanager
def _while_body(pred: torch.Tensor) -> Any: ...
def while_loop_node(
    cond_fn: Any,
    body_fn: Any,
    carried_inputs: Any,
    additional_inputs: Any,
) -> Any: ...
