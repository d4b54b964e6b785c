# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from typing import Any
from collections.abc import Callable
import torch
import torch._dynamo
_warned_tensor_cores: bool
_default_float_32_precision: str
HAS_TABULATE: bool
def _enable_tensor_cores() -> None: ...
def _disable_tensor_cores() -> None: ...
def bench_loop(
    model: torch.nn.Module | Callable[..., Any],
    sample_input: torch.Tensor | Any,
    num_iters: int = 5,
    optimizer: torch.optim.Optimizer | None = None,
    loss_fn: Callable[..., Any] | None = None,
) -> Any: ...
def benchmark_compile(
    model: torch.nn.Module | Callable[..., Any],
    sample_input: torch.Tensor | Any,
    num_iters: int = 5,
    backend: str | None = None,
    mode: str | None = 'default',
    optimizer: torch.optim.Optimizer | None = None,
    loss_fn: torch.nn.Module | Callable[..., Any] | None = None,
) -> tuple[Any, Any]: ...
def bench_all(
    model: torch.nn.Module | Callable[..., Any],
    sample_input: torch.Tensor | Any,
    num_iters: int = 5,
    optimizer: torch.optim.Optimizer | None = None,
    loss_fn: torch.nn.Module | Callable[..., Any] | None = None,
) -> Any: ...
__all__ = ['bench_all', 'benchmark_compile']
