# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import NamedTuple
from torch.distributed.pipelining.schedules import _Action, _ComputationType, _PipelineSchedule
class OpKey(NamedTuple):
    stage_index: int
    computation_type: _ComputationType
    microbatch_index: int
def get_schedule_ops(
    schedule: str | type[_PipelineSchedule],
    pp_degree: int,
    num_microbatches: int,
    num_stages_per_rank: int | None = None,
    add_spacing: bool = False,
    with_comms: bool = False,
    defer_pp_recv: bool = False,
) -> list[list[_Action | None]]: ...
class _ComputationTypeVisual:
    def __init__(self, color: str, text: str = '', width: int = 1) -> None: ...
    color: str
    width: int
    text: str
action_type_to_color_mapping: dict[_ComputationType, _ComputationTypeVisual]
def add_schedule_op_spacing(schedule: list[list[_Action | None]]) -> list[list[_Action | None]]: ...
def visualize_schedule(
    schedule: list[list[_Action | None]],
    filename: str | None = None,
) -> None: ...
