# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.types import _bool
import torch
from torch.distributed._shard.sharded_tensor import _sharded_op_impl
def _communicate_result(result: Any, pg: Any) -> _bool: ...
def binary_cmp(
    cmp_fun: Any,
    types: Any,
    args: Any,
    kwargs: Any = None,
    process_group: Any = None,
) -> Any: ...
@_sharded_op_impl(torch.equal)
def equal(types: Any, args: Any, kwargs: Any, process_group: Any) -> Any: ...
@_sharded_op_impl(torch.allclose)
def allclose(types: Any, args: Any, kwargs: Any, process_group: Any) -> Any: ...
