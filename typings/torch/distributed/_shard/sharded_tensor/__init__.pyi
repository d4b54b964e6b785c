# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard.sharded_tensor import _ops as _ops, api as api, metadata as metadata
from typing import Any
import torch as torch
from torch.distributed._shard.op_registry_utils import _decorator_func as _decorator_func
from torch.distributed._shard.sharded_tensor.api import (
    _CUSTOM_SHARDED_OPS as _CUSTOM_SHARDED_OPS,
    _SHARDED_OPS as _SHARDED_OPS,
    Shard as Shard,
    ShardedTensor as ShardedTensor,
    ShardedTensorBase as ShardedTensorBase,
    ShardedTensorMetadata as ShardedTensorMetadata,
    TensorProperties as TensorProperties,
)
from torch.distributed._shard.sharded_tensor.metadata import ShardMetadata as ShardMetadata
from torch.distributed._shard.sharding_spec import ShardingSpec as ShardingSpec
def empty(
    sharding_spec: ShardingSpec,
    *size: Any,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def ones(
    sharding_spec: ShardingSpec,
    *size: Any,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def zeros(
    sharding_spec: ShardingSpec,
    *size: Any,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def full(
    sharding_spec: ShardingSpec,
    size: Any,
    fill_value: Any,
    *,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def rand(
    sharding_spec: ShardingSpec,
    *size: Any,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def randn(
    sharding_spec: ShardingSpec,
    *size: Any,
    dtype: Any = None,
    layout: Any = ...,
    requires_grad: Any = False,
    pin_memory: Any = False,
    memory_format: Any = ...,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def init_from_local_shards(
    local_shards: list[Shard],
    *global_size: Any,
    process_group: Any = None,
    init_rrefs: Any = False,
) -> ShardedTensor: ...
def state_dict_hook(module: Any, destination: Any, prefix: Any, local_metadata: Any) -> None: ...
def pre_load_state_dict_hook(
    module: Any,
    state_dict: Any,
    prefix: Any,
    local_metadata: Any,
    strict: Any,
    missing_keys: Any,
    unexpected_keys: Any,
    error_msgs: Any,
) -> None: ...
def custom_sharded_op_impl(func: Any) -> Any: ...
def _sharded_op_impl(func: Any): ...
from torch.distributed._shard.sharded_tensor._ops import *
