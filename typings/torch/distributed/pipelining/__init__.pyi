# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.pipelining import _IR as _IR, schedules as schedules, stage as stage
from torch.distributed.pipelining._IR import (
    Pipe as Pipe,
    pipe_split as pipe_split,
    pipeline as pipeline,
    SplitPoint as SplitPoint,
)
from torch.distributed.pipelining.schedules import (
    _ScheduleForwardOnly as _ScheduleForwardOnly,
    Schedule1F1B as Schedule1F1B,
    ScheduleDualPipeV as ScheduleDualPipeV,
    ScheduleGPipe as ScheduleGPipe,
    ScheduleInterleaved1F1B as ScheduleInterleaved1F1B,
    ScheduleInterleavedZeroBubble as ScheduleInterleavedZeroBubble,
    ScheduleLoopedBFS as ScheduleLoopedBFS,
    ScheduleZBVZeroBubble as ScheduleZBVZeroBubble,
)
from torch.distributed.pipelining.stage import (
    build_stage as build_stage,
    PipelineStage as PipelineStage,
)
__all__ = [
    'Pipe',
    'pipe_split',
    'SplitPoint',
    'pipeline',
    'PipelineStage',
    'build_stage',
    'Schedule1F1B',
    'ScheduleGPipe',
    'ScheduleInterleaved1F1B',
    'ScheduleLoopedBFS',
    'ScheduleInterleavedZeroBubble',
    'ScheduleZBVZeroBubble',
    'ScheduleDualPipeV',
]
