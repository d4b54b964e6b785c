# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
PDL_ADVANCE_LAUNCH_TOKENS: int
MiB: int
fi_ar_available: bool
_fi_ar_workspace: Any | None
_fi_ar_quant_workspace: Any | None
_fi_ar_workspace_failed: bool
_fi_ar_quant_workspace_failed: bool
_fi_ar_workspace_groups: dict[int, ProcessGroup]
def _mnnvl_group_supported(world_size: int, comm_backend: Any, group: ProcessGroup) -> bool: ...
def _get_tuned_standalone_max_size(
    world_size: int,
    backend: str,
    group: ProcessGroup,
) -> int | None: ...
def _create_workspace(
    backend: str,
    world_size: int,
    rank: int,
    max_token_num: int,
    hidden_dim: int,
    dtype: torch.dtype,
    group: ProcessGroup,
) -> Any: ...
def _resolve_fi_ar_backend(group: ProcessGroup) -> tuple[str | None, bool]: ...
def get_fi_ar_workspace(
    world_size: int,
    rank: int,
    max_token_num: int,
    hidden_dim: int,
    dtype: torch.dtype,
    group: ProcessGroup,
) -> Any: ...
def get_fi_ar_quant_workspace(
    world_size: int,
    rank: int,
    max_token_num: int,
    hidden_dim: int,
    dtype: torch.dtype,
    group: ProcessGroup,
) -> Any: ...
_fi_ar_workspace_lock: LockType
def destroy_fi_ar_workspace() -> None: ...
def _fi_ar_workspaces_for_group(group: ProcessGroup) -> list[Any]: ...
def checkpoint_prepare_fi_ar_workspaces(
    group: ProcessGroup,
    skip_unsupported: bool = False,
) -> None: ...
def checkpoint_restore_fi_ar_workspaces(
    group: ProcessGroup,
    skip_unsupported: bool = False,
) -> None: ...
class FlashInferAllReduce:
    def __init__(self, group: ProcessGroup, device: int | str | torch.device) -> None: ...
    def _ensure_workspace(self, hidden_dim: int, dtype: torch.dtype) -> bool: ...
    def should_use_fi_ar(self, input_tensor: torch.Tensor) -> bool: ...
    def all_reduce(self, input_tensor: torch.Tensor) -> torch.Tensor: ...
    def destroy(self) -> None: ...
    disabled: bool
    group: ProcessGroup
    world_size: int
    rank: int
    device: int | str | _torch__C_device
    max_workspace_size: int
    max_num_tokens: int
