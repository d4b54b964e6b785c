# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from builtins import function
from torch._ops import _OpNamespace
from torch.autograd.function import Function
from typing import Any
from collections.abc import Callable
from contextlib import contextmanager
import torch
HANDLED_FUNCTIONS: dict[Callable[..., Any], torch.autograd.Function]
aten: _OpNamespace
expanded_weights_rnn_decomps: dict[function, tuple[Callable[..., Any], Callable[..., Any]]]
@contextmanager
def batch_second(args: Any, kwargs: Any) -> Any: ...
@contextmanager
def allow_smaller_batches(args: Any, kwargs: Any) -> Any: ...
@contextmanager
def setup_rnn(use_input_variant: Any, args: Any, kwargs: Any) -> Any: ...
def implements_per_sample_grads(torch_function: Any): ...
class ExpandedWeight(torch.Tensor):
    def __init__(self, orig_weight: Any, batch_size: Any, loss_reduction: Any) -> None: ...
    handled_functions: dict[Callable[..., Any], Function] = ...
    def __new__(cls, orig_weight: Any, batch_size: Any, loss_reduction: Any): ...
    @classmethod
    def __torch_function__(cls, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any: ...
    @property
    def dtype(self) -> Any: ...  # type: ignore[override]
    @property
    def data(self) -> Any: ...  # type: ignore[override]
    @property
    def shape(self) -> Any: ...  # type: ignore[override]
    @property
    def device(self) -> Any: ...  # type: ignore[override]
    @property
    def is_cuda(self) -> Any: ...  # type: ignore[override]
    def data_ptr(self) -> Any: ...
    def get_device(self) -> Any: ...
    def set_allow_smaller_batches(self, is_allow_smaller_batches: Any) -> None: ...
    def set_batch_first(self, is_batch_first: Any = True) -> None: ...
    batch_size: Any
    batch_first: bool
    allow_smaller_batches: bool
    orig_weight: Any
    loss_reduction: Any
