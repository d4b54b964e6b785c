# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.futures
from dataclasses import dataclass
from typing import Any, no_type_check
import torch
import torch.distributed as dist
@dataclass
class _AllreduceUpcastHookState:
    ddp_weakref: Any
    upcast_stream: torch.Stream
    wait_for_stream_enqueued: bool = False
@no_type_check
def _reducer_allreduce_and_upcast_hook(
    hook_state: _AllreduceUpcastHookState,
    bucket: dist.GradBucket,
) -> torch.futures.Future[torch.Tensor]: ...
