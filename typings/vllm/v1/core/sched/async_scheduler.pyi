# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.core.sched.scheduler import Scheduler
class AsyncScheduler(Scheduler):
    def __init__(self, *args, **kwargs) -> None: ...
    def _update_after_schedule(self, scheduler_output: SchedulerOutput) -> None: ...
    decode_stagger: int
