# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch._C import device
from torch.distributed._shard.sharded_tensor.api import ShardedTensor
from torch.nn.parameter import Parameter
from typing import Any
import torch
device_type: str
PLACEMENTS: list[str]
DEFAULT_GPU_NUM: int
def _chunk_sharding_specs_list_for_test(sharding_dims: Any, seed: Any = 0) -> list[Any]: ...
class MyShardedModel2(torch.nn.Module):
    def __init__(self, spec: Any = None, group: Any = None, init_rrefs: Any = True) -> None: ...
    sharded_tensor2: ShardedTensor | Any
    random_tensor2: Parameter
class MyShardedModel1(torch.nn.Module):
    def __init__(self, spec: Any = None, group: Any = None, init_rrefs: Any = True) -> None: ...
    sharded_tensor1: ShardedTensor | Any
    random_tensor1: Parameter
    submodule: MyShardedModel2
acc: device | None
