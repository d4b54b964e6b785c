# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
KFD_TOPOLOGY_NODES: str
DRM_SYSFS: str
VRAM_TOTAL_TOLERANCE: float
def _kfd_gpu_nodes(nodes_dir: str) -> list[dict[str, str]]: ...
def _pci(props: dict[str, str]) -> tuple[int, int, int]: ...
def _unique_id(uuid: str) -> int | None: ...
def find_vram_used_file(
    uuid: str,
    pci: tuple[int, int, int],
    total_memory: int,
    *,
    nodes_dir: str = ...,
    drm_dir: str = ...,
) -> tuple[str | None, str]: ...
SETTLE_SECONDS: float
MAX_SAMPLING_SECONDS: float
SAMPLE_INTERVAL_SECONDS: float
_vram_used_files: dict[int, str | None]
def _vram_used_file(index: int) -> str | None: ...
def _read_used(path: str) -> int | None: ...
def exact_free_memory(device: torch.device | None = None) -> int | None: ...
