# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
from torch.distributed._shard.sharded_tensor import _sharded_op_impl
@_sharded_op_impl(torch._has_compatible_shallow_copy_type)
def tensor_has_compatible_shallow_copy_type(
    types: Any,
    args: Any = (),
    kwargs: Any = None,
    pg: Any = None,
) -> bool: ...
