# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.pruning._experimental.data_scheduler import base_data_scheduler as base_data_scheduler
from torch.ao.pruning._experimental.data_scheduler.base_data_scheduler import (
    BaseDataScheduler as BaseDataScheduler,
)
__all__ = ['BaseDataScheduler']
