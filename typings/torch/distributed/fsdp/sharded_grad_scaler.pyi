# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.optim
from logging import Logger
from torch._C import device
from torch._tensor import Tensor
from collections.abc import Iterable
from typing import Any, overload
import torch
from torch.amp.grad_scaler import _MultiDeviceReplicator, GradScaler
from torch.distributed.distributed_c10d import ProcessGroup
logger: Logger
def _refresh_per_optimizer_state() -> dict[str, Any]: ...
def _is_supported_device(tensor: torch.Tensor) -> bool: ...
class _GeneralMultiDeviceReplicator(_MultiDeviceReplicator):
    def __init__(self, master_tensor: torch.Tensor) -> None: ...
    _per_device_tensors: dict[device, Tensor]
class ShardedGradScaler(GradScaler):
    def __init__(
        self,
        device: str = 'cuda',
        init_scale: float = ...,
        backoff_factor: float = 0.5,
        growth_factor: float = 2.0,
        growth_interval: int = 2000,
        enabled: bool = True,
        process_group: ProcessGroup | None = ...,
    ) -> None: ...
    @overload
    def scale(self, outputs: torch.Tensor) -> torch.Tensor: ...
    @overload
    def scale(self, outputs: list[torch.Tensor]) -> list[torch.Tensor]: ...
    @overload
    def scale(self, outputs: tuple[torch.Tensor, ...]) -> tuple[torch.Tensor, ...]: ...
    @overload
    def scale(self, outputs: Iterable[torch.Tensor]) -> Iterable[torch.Tensor]: ...
    def _unscale_grads_(
        self,
        optimizer: torch.optim.Optimizer,
        inv_scale: torch.Tensor,
        found_inf: torch.Tensor,
        allow_fp16: bool = True,
    ) -> dict[torch.device, torch.Tensor]: ...
    def unscale_(self, optimizer: torch.optim.Optimizer) -> None: ...
    def _amp_update_scale_cpu_(self, found_inf: torch.Tensor) -> None: ...
    def update(self, new_scale: float | torch.Tensor | None = None) -> None: ...
    process_group: ProcessGroup | None
