# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard import api as api
from torch.distributed._shard.api import (
    _shard_tensor as _shard_tensor,
    load_with_process_group as load_with_process_group,
    shard_module as shard_module,
    shard_parameter as shard_parameter,
)
