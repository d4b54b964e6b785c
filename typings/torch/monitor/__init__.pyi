# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._monitor import *
from torch._C._monitor import (
    _WaitCounter as _WaitCounter,
    _WaitCounterTracker as _WaitCounterTracker,
)
from torch.utils.tensorboard import SummaryWriter as SummaryWriter
STAT_EVENT: str
class TensorboardEventHandler:
    def __init__(self, writer: SummaryWriter) -> None: ...
    def __call__(self, event: Event) -> None: ...
    _writer: SummaryWriter
