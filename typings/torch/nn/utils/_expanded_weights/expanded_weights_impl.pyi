# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from builtins import function
from torch._ops import _OpNamespace
from torch.autograd.function import Function
from typing import Any
from collections.abc import Callable
from contextlib import contextmanager
import torch
HANDLED_FUNCTIONS: dict[Callable, torch.autograd.Function]
aten: _OpNamespace
expanded_weights_rnn_decomps: dict[function, tuple[Callable[..., Any], Callable[..., Any]]]
@contextmanager
def batch_second(args, kwargs): ...
@contextmanager
def allow_smaller_batches(args, kwargs): ...
@contextmanager
def setup_rnn(use_input_variant, args, kwargs): ...
def implements_per_sample_grads(torch_function): ...
class ExpandedWeight(torch.Tensor):
    def __init__(self, orig_weight, batch_size, loss_reduction) -> None: ...
    handled_functions: dict[Callable[..., Any], Function] = ...
    def __new__(cls, orig_weight, batch_size, loss_reduction): ...
    @classmethod
    def __torch_function__(cls, func, _, args=(), kwargs=None): ...
    @property
    def dtype(self): ...  # type: ignore[override]
    @property
    def data(self): ...  # type: ignore[override]
    @property
    def shape(self): ...  # type: ignore[override]
    @property
    def device(self): ...  # type: ignore[override]
    @property
    def is_cuda(self): ...  # type: ignore[override]
    def data_ptr(self): ...
    def get_device(self): ...
    def set_allow_smaller_batches(self, is_allow_smaller_batches) -> None: ...
    def set_batch_first(self, is_batch_first=True) -> None: ...
    batch_size: Any
    batch_first: bool
    allow_smaller_batches: bool
    orig_weight: Any
    loss_reduction: Any
