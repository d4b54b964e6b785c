# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.timer import (
    api as api,
    file_based_local_timer as file_based_local_timer,
    local_timer as local_timer,
)
from torch.distributed.elastic.timer.api import (
    configure as configure,
    expires as expires,
    TimerClient as TimerClient,
    TimerRequest as TimerRequest,
    TimerServer as TimerServer,
)
from torch.distributed.elastic.timer.file_based_local_timer import (
    FileTimerClient as FileTimerClient,
    FileTimerRequest as FileTimerRequest,
    FileTimerServer as FileTimerServer,
)
from torch.distributed.elastic.timer.local_timer import (
    LocalTimerClient as LocalTimerClient,
    LocalTimerServer as LocalTimerServer,
)
