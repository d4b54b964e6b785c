# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from typing import Any
from ctypes import CDLL, _CFunctionType, c_uint64
from typing import ClassVar
import ctypes
import functools
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
_SEQ_SOURCES: int
_RING: int
_ENGINES: tuple[int, int]
_ALIGN: int
_HSA_DEVICE_TYPE_GPU: int
_HSA_AGENT_INFO_DEVICE: int
_HSA_AMD_AGENT_INFO_BDFID: int
_HSA_AMD_AGENT_INFO_DOMAIN: int
_HSA_AMD_SIGNAL_AMD_GPU_ONLY: int
_HSA_SIGNAL_CONDITION_LT: int
_HSA_WAIT_STATE_ACTIVE: int
_HIP_STREAM_WAIT_VALUE_GTE: int
class _Agent(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]]]] = ...
class _Signal(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[c_uint64]]]] = ...
class _Hsa:
    def __init__(self) -> None: ...
    def agent(self, domain: int, bdf: int) -> _Agent: ...
    def free_engines(self, dst: _Agent, src: _Agent) -> int: ...
    def signal(self) -> _Signal: ...
    def value_pointer(self, signal: _Signal) -> int: ...
    def store(self, signal: _Signal, value: int) -> None: ...
    def wait_zero(self, signal: _Signal) -> None: ...
    def copy(
        self,
        dst: int,
        dst_agent: _Agent,
        src: int,
        src_agent: _Agent,
        size: int,
        deps: list[_Signal],
        done: _Signal,
        engine: int,
    ) -> None: ...
    _visit_type: type[_CFunctionType]
    lib: CDLL
    agents: dict[tuple[int, int], _Agent]
@functools.cache
def _hip() -> ctypes.CDLL: ...
@functools.cache
def _hsa() -> _Hsa: ...
def _agent(pci: tuple[int, int, int]) -> _Agent: ...
class _StepSignals(NamedTuple):
    dep: _Signal
    data: tuple[_Signal, ...]
    full: _Signal
    sent: _Signal
class SdmaCopyEngines:
    @staticmethod
    def check_device(device: int) -> None: ...
    @staticmethod
    def wait_flag(stream: torch.cuda.Stream, addr: int, at_least: int) -> None: ...
    @staticmethod
    def write_flag(stream: torch.cuda.Stream, addr: int, value: int) -> None: ...
    def __init__(
        self,
        send_buf: int,
        peer_recv_buf: int,
        peer_full: int,
        words: int,
        peer_pci: tuple[int, int, int],
        cross_node: bool,
    ) -> None: ...
    def copy(
        self,
        stream: torch.cuda.Stream,
        layout: dict[Any, Any],
        rows: dict[Any, Any],
        seq: int,
    ) -> None: ...
    agent: _Agent
    peer_agent: _Agent
    send_buf: int
    peer_recv_buf: int
    peer_full: int
    sent: int
    seq_sources: int
    ring: list[_StepSignals]
