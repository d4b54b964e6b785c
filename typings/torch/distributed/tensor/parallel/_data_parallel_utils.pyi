# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, no_type_check
import torch
from torch.distributed.tensor import DTensor
from torch.distributed.tensor._dtensor_spec import DTensorSpec
@no_type_check
def sync_grad_hook(grad: Any, *, device_handle: Any = None, compute_stream: Any = None) -> Any: ...
def _flatten_tensor(tensor: torch.Tensor) -> tuple[torch.Tensor, DTensorSpec | None]: ...
@no_type_check
def _unflatten_tensor(
    tensor: Any,
    spec: Any,
    *,
    device_handle: Any = None,
    compute_stream: Any = None,
) -> DTensor: ...
