# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import logging
from torch.distributed.checkpoint.planner import SavePlan
def init_logger() -> logging.Logger: ...
logger: Logger
def dedup_tensors(all_plans: list[SavePlan]) -> list[SavePlan]: ...
__all__ = ['dedup_tensors']
