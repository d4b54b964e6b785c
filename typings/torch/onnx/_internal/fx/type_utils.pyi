# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
from typing import Any
from typing_extensions import TypeIs
import torch
def is_torch_symbolic_type(value: Any) -> TypeIs[torch.SymBool | torch.SymInt | torch.SymFloat]: ...
def from_scalar_type_to_torch_dtype(scalar_type: type) -> torch.dtype | None: ...
_PYTHON_TYPE_TO_TORCH_DTYPE: dict[type, dtype]
_SYM_TYPE_TO_TORCH_DTYPE: dict[type[object], dtype]
_SCALAR_TYPE_TO_TORCH_DTYPE: dict[type, torch.dtype]
