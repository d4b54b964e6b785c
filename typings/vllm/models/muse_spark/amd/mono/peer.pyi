# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from ctypes import c_void_p
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.device_communicators.cuda_wrapper import CudaRTLibrary
class PeerBuffer:
    def __init__(self, nbytes: int, group: ProcessGroup) -> None: ...
    def close(self) -> None: ...
    def __del__(self) -> None: ...
    nbytes: int
    pointers: list[int]
    _opened: list[c_void_p]
    local: c_void_p | None
    lib: CudaRTLibrary
    rank: int
