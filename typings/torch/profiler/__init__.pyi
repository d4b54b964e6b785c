# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.profiler import profiler as profiler
from torch.utils.hooks import RemovableHandle
from typing import Any
from typing_extensions import TypeVarTuple, Unpack
from torch._C._autograd import (
    _supported_activities as _supported_activities,
    DeviceType as DeviceType,
    kineto_available as kineto_available,
)
from torch._C._profiler import (
    _ExperimentalConfig as _ExperimentalConfig,
    ProfilerActivity as ProfilerActivity,
    RecordScope as RecordScope,
)
from torch._environment import is_fbcode as is_fbcode
from torch.autograd.profiler import (
    KinetoStepTracker as KinetoStepTracker,
    record_function as record_function,
)
from torch.optim.optimizer import (
    Optimizer as Optimizer,
    register_optimizer_step_post_hook as register_optimizer_step_post_hook,
)
from torch.profiler.profiler import (
    _KinetoProfile as _KinetoProfile,
    ExecutionTraceObserver as ExecutionTraceObserver,
    profile as profile,
    ProfilerAction as ProfilerAction,
    schedule as schedule,
    supported_activities as supported_activities,
    tensorboard_trace_handler as tensorboard_trace_handler,
)
from torch.profiler import itt as itt
_Ts = TypeVarTuple('_Ts')
def _optimizer_post_hook(
    optimizer: Optimizer,
    args: tuple[Unpack[_Ts]],
    kwargs: dict[str, Any],
) -> None: ...
_: RemovableHandle
__all__ = [
    'profile',
    'schedule',
    'supported_activities',
    'tensorboard_trace_handler',
    'ProfilerAction',
    'ProfilerActivity',
    'kineto_available',
    'DeviceType',
    'record_function',
    'ExecutionTraceObserver',
]
