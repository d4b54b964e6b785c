# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard.sharded_optim import api as api
from collections.abc import Iterator
import torch.nn as _imported_nn
nn = _imported_nn
from torch.distributed._shard.sharded_tensor import ShardedTensor as ShardedTensor
from torch.distributed._shard.sharded_optim.api import ShardedOptimizer as ShardedOptimizer
def named_params_with_sharded_tensor(
    module: nn.Module,
    prefix: str = '',
    recurse: bool = True,
) -> Iterator[tuple[str, nn.Parameter | ShardedTensor]]: ...
