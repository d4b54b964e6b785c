# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import torch  # type: ignore[import-not-found, import-untyped]
logger: Logger
HF3FS_AVAILABLE: bool
class Hf3fsClient:
    def __init__(
        self,
        path: str,
        size: int,
        bytes_per_page: int,
        entries: int,
        device: torch.device | None = None,
    ) -> None: ...
    def _ensure_file_exists(self) -> None: ...
    def batch_read(self, offsets: list[int], tensors: list[torch.Tensor]) -> list[int]: ...
    def _convert_buffer_to_tensor(self, buffer_data: bytes, dtype: torch.dtype) -> torch.Tensor: ...
    def batch_write(
        self,
        offsets: list[int],
        tensors: list[torch.Tensor],
        event: torch.Event,
    ) -> list[int]: ...
    def _tensor_to_bytes(self, tensor: torch.Tensor) -> bytes: ...
    def get_size(self) -> int: ...
    def close(self) -> None: ...
    def flush(self) -> None: ...
    _size: int
    _bytes_per_page: int
    _entries: int
    _file_path: str
