# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import PeerBuffer, PeerTransport
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
HIDDEN: int
K_EMPTY: int
BUCKETS: tuple[int, int]
CLUSTER: int
PUSH_PARAMS_FMT: str
PUSH_PARAMS_BYTES: int
MULTICAST_MIN_WORLD: int
MULTICAST_MIN_MAXT: int
def multicast_policy(world: int, maxt: int, available: bool) -> bool: ...
def bucket(rows: int) -> int: ...
def exchange_words(world: int, maxt: int) -> int: ...
@dataclass
class PushWorkspace:
    maxt: int
    exch: PeerBuffer
    flags: torch.Tensor
    multicast: bool = False
    @property
    def rank(self) -> int: ...
    @property
    def world(self) -> int: ...
    @property
    def ndst(self) -> int: ...
    def push_ptrs(self) -> list[int]: ...
    def params_bytes(self) -> bytes: ...
    def params_tensor(self) -> Any: ...
    def reset(self) -> None: ...
def _i32() -> Any: ...
def push_workspace(
    transport: PeerTransport,
    maxt: int,
    tag: str = 'g3',
    multicast: bool | None = None,
) -> PushWorkspace: ...
__all__ = [
    'BUCKETS',
    'CLUSTER',
    'HIDDEN',
    'K_EMPTY',
    'PUSH_PARAMS_BYTES',
    'PushWorkspace',
    'bucket',
    'exchange_words',
    'multicast_policy',
    'push_workspace',
]
