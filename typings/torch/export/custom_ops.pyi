# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
from typing import Any
from torch.library import Library
import torch
lib: Library
@torch.library.impl(lib, 'access_subclass_inner_tensor', 'Autograd')
@torch.library.impl(lib, 'access_subclass_inner_tensor', 'Python')
def _access_subclass_inner_tensor(src_subclass_tensor: torch.Tensor, attr: str) -> torch.Tensor: ...
def _call_custom_autograd_function_in_pre_dispatch(
    function_cls_name: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
