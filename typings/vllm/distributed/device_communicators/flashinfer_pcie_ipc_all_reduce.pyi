# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device, dtype, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
_SUPPORTED_WORLD_SIZES: tuple[int, int, int]
_SUPPORTED_DTYPES: tuple[dtype, dtype]
_pcie_ipc_available: bool
class FlashInferPcieIpcAllReduce:
    def __init__(
        self,
        group: ProcessGroup,
        tune_group: ProcessGroup,
        device: int | str | torch.device,
    ) -> None: ...
    @property
    def initialized(self) -> bool: ...
    def setup(
        self,
        *,
        hidden_dim: int,
        dtype: torch.dtype,
        capture_sizes: Sequence[int],
        tune_cache: Path,
    ) -> None: ...
    def should_use(self, inp: torch.Tensor) -> bool: ...
    def all_reduce(self, inp: torch.Tensor) -> torch.Tensor: ...
    @contextmanager
    def capture(self) -> Any: ...
    def destroy(self) -> None: ...
    disabled: bool
    group: ProcessGroup
    tune_group: ProcessGroup
    device: _torch__C_device
    world_size: int
    rank: int
    workspace: Any | None
    hidden_dim: int
    dtype: _torch__C_dtype | None
def warmup_flashinfer_pcie_ipc_allreduce(worker: Worker) -> None: ...
