# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from typing import Any
from _thread import LockType
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_DISABLE_MULTICAST: str
_LOCK: LockType
def peer_rendezvous(tensor: torch.Tensor, group: Any) -> Any: ...
def _process_group(group: Any) -> dist.ProcessGroup: ...
def multicast_rendezvous(tensor: torch.Tensor, group: Any, what: str) -> tuple[Any, int]: ...
