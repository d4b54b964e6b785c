# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.nn
from typing import Any
from contextlib import contextmanager
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.distributed._shard.sharded_tensor import ShardedTensor
from torch.distributed._shard.sharding_plan import ShardingPlan
from torch.distributed._shard.sharding_spec import ShardingSpec
def _shard_tensor(
    tensor: torch.Tensor,
    sharding_spec: ShardingSpec,
    src_rank: Any = 0,
    process_group: Any = None,
) -> ShardedTensor: ...
def shard_parameter(
    module: torch.nn.Module,
    param_name: str,
    sharding_spec: ShardingSpec,
    src_rank: Any = 0,
    process_group: Any = None,
) -> None: ...
_CURRENT_PROCESS_GROUP: dist.ProcessGroup | None
@contextmanager
def load_with_process_group(process_group: Any) -> Any: ...
def _get_current_process_group() -> Any: ...
def _reshard_output(module: torch.nn.Module, resharding_spec: ShardingSpec) -> torch.nn.Module: ...
def _collect_local_shard(module: torch.nn.Module) -> torch.nn.Module: ...
def shard_module(
    module: nn.Module,
    plan: ShardingPlan,
    src_rank: Any = 0,
    process_group: Any = None,
) -> None: ...
