# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _asyncio import Future
from typing import cast
from weakref import finalize
import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from concurrent.futures import Executor
from typing import Literal, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from pydantic import BaseModel, ConfigDict, Field
from vllm.exceptions import VLLMUnprocessableEntityError
MM_TENSOR_FORMAT: str
_T = TypeVar('_T')
class BaseMMTensorReference(BaseModel):
    model_config = cast(ConfigDict, ...)
    format: Literal['safetensors-v1']
    nbytes: int = Field()
    digest: str = Field()
class MMTensorTransportError(VLLMUnprocessableEntityError): ...
def validate_mm_tensor_request_size(
    references: Iterable[BaseMMTensorReference],
    max_nbytes: int,
) -> int: ...
class MMTensorReservation:
    def __init__(self, budget: MMTensorMemoryBudget, nbytes: int) -> None: ...
    def hold(self) -> None: ...
    def release(self) -> None: ...
    _budget: MMTensorMemoryBudget
    _nbytes: int
    _holders: int
class MMTensorMemoryBudget:
    def __init__(self, max_nbytes: int) -> None: ...
    async def reserve(self, nbytes: int) -> MMTensorReservation: ...
    def _release(self, nbytes: int) -> None: ...
    def _wake(self) -> None: ...
    max_nbytes: int
    used_nbytes: int
    _waiters: deque[tuple[int, Future[None]]]
class ReleasingStream(AsyncIterator[_T]):
    def __init__(
        self,
        stream: AsyncGenerator[_T, None],
        reservations: Iterable[MMTensorReservation],
    ) -> None: ...
    def __aiter__(self) -> ReleasingStream[_T]: ...
    async def __anext__(self) -> _T: ...
    async def aclose(self) -> None: ...
    _stream: AsyncGenerator[_T, None]
    _release: finalize[..., ReleasingStream[_T]]
def _release_soon(
    loop: asyncio.AbstractEventLoop,
    reservations: tuple[MMTensorReservation, ...],
) -> None: ...
async def run_in_read_slot(
    semaphore: asyncio.Semaphore,
    fn: Callable[[], _T],
    reservation: MMTensorReservation | None = None,
    executor: Executor | None = None,
) -> _T: ...
def verify_mm_tensor_digest(payload: bytes, expected_digest: str) -> bool: ...
def decode_mm_tensor_bundle(payload: bytes, *, location: str) -> dict[str, torch.Tensor]: ...
