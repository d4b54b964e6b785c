# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard.sharding_plan import api as api
from torch.distributed._shard.sharding_plan.api import (
    ShardingPlan as ShardingPlan,
    ShardingPlanner as ShardingPlanner,
)
