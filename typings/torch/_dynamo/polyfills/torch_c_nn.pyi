# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._nn
import torch.__future__
from typing import Any
import torch
from torch._dynamo.decorators import substitute_in_graph
@substitute_in_graph(torch._C._nn._parse_to, skip_signature_check=True)
def _parse_to_polyfill(
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.device, torch.dtype, bool, torch.memory_format]: ...
@substitute_in_graph(torch.__future__.get_swap_module_params_on_conversion)
def get_swap_module_params_on_conversion_polyfill() -> bool: ...
@substitute_in_graph(torch._has_compatible_shallow_copy_type)
def _has_compatible_shallow_copy_type_polyfill(
    input: torch.Tensor,
    from_: torch.Tensor,
) -> bool: ...
__all__ = [
    '_parse_to_polyfill',
    'get_swap_module_params_on_conversion_polyfill',
    '_has_compatible_shallow_copy_type_polyfill',
]
