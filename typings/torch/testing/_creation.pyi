# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
import torch
_INTEGRAL_TYPES: list[dtype]
_FLOATING_TYPES: list[dtype]
_FLOATING_8BIT_TYPES: list[dtype]
_COMPLEX_TYPES: list[dtype]
_BOOLEAN_OR_INTEGRAL_TYPES: list[dtype]
_FLOATING_OR_COMPLEX_TYPES: list[dtype]
def _uniform_random_(t: torch.Tensor, low: float, high: float) -> torch.Tensor: ...
def make_tensor(
    *shape: int | torch.Size | list[int] | tuple[int, ...],
    dtype: torch.dtype,
    device: str | torch.device,
    low: float | None = None,
    high: float | None = None,
    requires_grad: bool = False,
    noncontiguous: bool = False,
    exclude_zero: bool = False,
    memory_format: torch.memory_format | None = None,
) -> torch.Tensor: ...
