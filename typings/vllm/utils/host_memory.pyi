# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import mmap
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
HOST_REGISTER_CHUNK_BYTES: int
def exclude_from_core_dump(mmap_obj: mmap.mmap) -> None: ...
def pin_tensor(tensor: torch.Tensor) -> None: ...
def unpin_tensor(tensor: torch.Tensor) -> None: ...
def host_registration_ranges(
    tensor_sizes: list[int],
    num_blocks: int,
    total_size: int,
    max_chunk_bytes: int = ...,
    *,
    page_size: int = ...,
) -> tuple[tuple[int, int], ...]: ...
