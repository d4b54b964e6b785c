# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import dataclasses
from collections import defaultdict
from dataclasses import field
from multiprocessing.queues import Queue as MPQueue
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.serial_utils import OOBTensorConsumer
logger: _VllmLogger
TensorIpcQueue = MPQueue
@dataclasses.dataclass(slots=True)
class TensorIpcData:
    sender_id: str
    message_id: int
    tensor_id: int
    tensor: torch.Tensor
class TensorIpcSender(OOBTensorConsumer):
    def __init__(self, queue: TensorIpcQueue) -> None: ...
    def new_message(self) -> None: ...
    def __call__(self, tensor: torch.Tensor) -> dict[str, Any] | None: ...
    queue: MPQueue[Any]
    _tensor_id_counter: int
    _message_counter: int
    _sender_id: str
@dataclasses.dataclass(slots=True)
class _Sender:
    current_message_id: int = -1
    tensors: dict[int, dict[int, torch.Tensor]] = field(default_factory=dict)
class TensorIpcReceiver:
    def __init__(self, queue: TensorIpcQueue) -> None: ...
    def __call__(
        self,
        dtype: str,
        shape: tuple[int, ...],
        meta: dict[str, Any],
    ) -> torch.Tensor: ...
    queue: MPQueue[Any]
    _tensor_buffers: defaultdict[str, _Sender]
