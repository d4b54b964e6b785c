# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from enum import IntEnum
from torch.distributed._tools.ilp_utils import Graph
from torch.distributed._tools.sac_estimator import SACStats
logger: Logger
def sac_milp(
    graph: Graph,
    memory_budget: float,
    world_size: int = 1,
    ac_units: list[str] | None = None,
    fsdp_units: list[str] | None = None,
) -> tuple[dict[str, float], float, int]: ...
class SACDecision(IntEnum):
    RECOMPUTE = 0
    SAVE = 1
def get_optimal_checkpointing_policy_per_module(
    sac_stats: SACStats,
    memory_budget: float,
) -> list[int]: ...
err: Any
