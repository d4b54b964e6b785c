# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from contextlib import contextmanager
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
custom_ar: bool
logger: _VllmLogger
_ReduceScatterBackend = Literal['legacy', 'mnnvl_lamport', 'mnnvl_multimem']
_MNNVL_MULTIMEM_REDUCE_SCATTER_WORLD_SIZES: tuple[int, int, int]
def _has_local_multicast_support(device: torch.device) -> bool: ...
def _all_ranks_true(group: ProcessGroup, local_value: bool) -> bool: ...
def _group_can_attempt_mnnvl(group: ProcessGroup, device: torch.device) -> bool: ...
def _can_p2p(rank: int, world_size: int) -> bool: ...
def _supports_mnnvl_multimem_reduce_scatter(device: torch.device, world_size: int) -> bool: ...
class CustomAllreduce:
    _SUPPORTED_WORLD_SIZES: list[int] = ...
    batch_invariant: bool = ...
    _DEFAULT_ALL_GATHER_MAX_SIZE: int = ...
    _DEFAULT_MNNVL_ALL_GATHER_MAX_SIZES: dict[int, int] = ...
    _DEFAULT_REDUCE_SCATTER_MAX_SIZE: int = ...
    _DEFAULT_MNNVL_REDUCE_SCATTER_MAX_SIZE: int = ...
    _DEFAULT_MNNVL_MULTIMEM_REDUCE_SCATTER_MAX_SIZE: int = ...
    _MNNVL_MULTIMEM_REDUCE_SCATTER_BLOCKS: int = ...
    def __init__(
        self,
        group: ProcessGroup,
        device: int | str | torch.device,
        max_size: Any = ...,
        max_all_gather_size: Any = ...,
        max_mnnvl_all_gather_size: Any = None,
        max_reduce_scatter_size: Any = ...,
        max_mnnvl_reduce_scatter_size: Any = ...,
        max_mnnvl_multimem_reduce_scatter_size: Any = ...,
        symm_mem_enabled: Any = False,
        *,
        register_graph_buffers: bool = True,
    ) -> None: ...
    def _init_mnnvl_buffer(self, stage_size: int) -> None: ...
    def _init_mnnvl_multimem_reduce_scatter_buffer(self) -> None: ...
    @contextmanager
    def capture(self) -> Any: ...
    def register_graph_buffers(self) -> None: ...
    def should_custom_ar(self, inp: torch.Tensor) -> Any: ...
    def all_reduce(
        self,
        inp: torch.Tensor,
        *,
        out: torch.Tensor = None,  # type: ignore[assignment]
        registered: bool = False,
    ) -> Any: ...
    def _all_reduce_chunk(self, inp: torch.Tensor, out: torch.Tensor, registered: bool) -> None: ...
    def custom_all_reduce(self, input: torch.Tensor) -> torch.Tensor | None: ...
    def should_custom_all_gather(self, inp: torch.Tensor) -> bool: ...
    def custom_all_gather(self, inp: torch.Tensor) -> torch.Tensor | None: ...
    def _select_reduce_scatter_backend(self, inp: torch.Tensor) -> _ReduceScatterBackend | None: ...
    def should_custom_reduce_scatter(self, inp: torch.Tensor) -> bool: ...
    def should_mnnvl_multimem_reduce_scatter(self, inp: torch.Tensor) -> bool: ...
    def custom_reduce_scatter(self, inp: torch.Tensor) -> torch.Tensor | None: ...
    def close(self) -> None: ...
    def __del__(self) -> None: ...
    @staticmethod
    def create_shared_buffer(
        size_in_bytes: int,
        group: ProcessGroup | None = None,
        uncached: bool | None = False,
    ) -> list[int]: ...
    @staticmethod
    def free_shared_buffer(
        pointers: list[int],
        group: ProcessGroup | None = None,
        rank: int | None = None,
    ) -> None: ...
    _IS_CAPTURING: bool
    _capture_registered: bool
    _ptr: int
    disabled: bool
    mnnvl_buffer: Tensor | None
    mnnvl_handle: _SymmetricMemory | None
    mnnvl_peer_buffers: list[Tensor] | None
    mnnvl_multicast_ptr: int
    mnnvl_buffer_size: int
    mnnvl_lamport_ag_local_ptr: int
    mnnvl_lamport_ag_multicast_ptr: int
    mnnvl_lamport_rs_local_ptr: int
    mnnvl_lamport_epochs: Tensor | None
    mnnvl_lamport_ag_epoch_ptr: int
    mnnvl_lamport_rs_epoch_ptr: int
    mnnvl_multimem_rs_supported: bool
    mnnvl_multimem_rs_initialized: bool
    mnnvl_multimem_rs_buffer: Tensor | None
    mnnvl_multimem_rs_handle: _SymmetricMemory | None
    mnnvl_multimem_rs_buffer_size: int
    mnnvl_multimem_rs_local_ptr: int
    mnnvl_multimem_rs_multicast_ptr: int
    mnnvl_only: bool
    group: ProcessGroup
    rank: int
    device: _torch__C_device
    meta_ptrs: list[int]
    buffer_ptrs: list[int]
    rank_data: Tensor
    max_size: Any
    max_all_gather_size: Any
    max_mnnvl_all_gather_size: Any
    max_reduce_scatter_size: Any
    max_mnnvl_reduce_scatter_size: Any
    max_mnnvl_multimem_reduce_scatter_size: Any
    world_size: int
    fully_connected: bool
