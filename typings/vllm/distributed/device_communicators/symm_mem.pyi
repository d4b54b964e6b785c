# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import device as _torch__C_device, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
symm_mem_available: bool
logger: _VllmLogger
class SymmMemCommunicator:
    _WORLD_SIZES_MULTIMEM: dict[str, list[int]] = ...
    def __init__(
        self,
        group: ProcessGroup,
        device: int | str | torch.device,
        force_multimem: bool | None = None,
        max_size_override: int | None = None,
    ) -> None: ...
    def should_use_symm_mem(self, inp: torch.Tensor) -> Any: ...
    def all_reduce(
        self,
        inp: torch.Tensor,
        *,
        out: torch.Tensor | None = None,
    ) -> torch.Tensor | None: ...
    disabled: bool
    dtype: _torch__C_dtype
    device: _torch__C_device
    group: ProcessGroup
    world_size: int
    device_capability: str
    max_size: int
    buffer: Tensor
    force_multimem: bool | None
