# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor.experimental import (
    _attention as _attention,
    _func_map as _func_map,
    _register_sharding as _register_sharding,
)
from collections.abc import Iterator
from contextlib import contextmanager
from torch.distributed.tensor._api import DTensor as DTensor
from torch.distributed.tensor.experimental._attention import context_parallel as context_parallel
from torch.distributed.tensor.experimental._func_map import local_map as local_map
from torch.distributed.tensor.experimental._register_sharding import (
    register_sharding as register_sharding,
)
@contextmanager
def implicit_replication() -> Iterator[None]: ...
__all__ = ['context_parallel', 'implicit_replication', 'local_map', 'register_sharding']
