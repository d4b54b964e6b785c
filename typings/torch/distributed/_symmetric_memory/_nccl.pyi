# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device
from typing_extensions import Self
import torch
from torch.types import _device
class NcclCommRegistration:
    def __init__(
        self,
        group_name: str,
        device: torch.device,
        comm: object | None = None,
    ) -> None: ...
    def unregister(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exc: object) -> None: ...
    def __del__(self) -> None: ...
    _group_name: str
    _device: device
    _comm: object | None
    _active: bool
def register_external_nccl_comm(
    group_name: str,
    comm_ptr: int,
    device: _device,
    comm: object | None = None,
) -> NcclCommRegistration: ...
__all__ = ['NcclCommRegistration', 'register_external_nccl_comm']
