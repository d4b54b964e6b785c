# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any, ClassVar
import numpy.typing as npt
from vllm.multimodal.video_decoders.base import VideoSourceMetadata, VideoTargetMetadata
logger: _VllmLogger
def decode_deepstream(
    loader_cls: Any,
    data: bytes,
    target: VideoTargetMetadata,
    sampling_kwargs: dict[Any, Any],
    *,
    pool_size: int | None = None,
    timeout_sec: float = 120.0,
) -> tuple[npt.NDArray, VideoSourceMetadata, list[int], list[int]]: ...
class DeepStreamVideoBackendMixin:
    _pool: ClassVar[Any] = None
    _pool_lock: ClassVar[Any] = None
    @classmethod
    def _get_pool(cls, pool_size: int | None = None) -> Any: ...
    @classmethod
    def decode_indices(
        cls,
        data: bytes,
        frame_indices: list[int],
        source: VideoSourceMetadata,
        codec: str = '',
        pool_size: int | None = None,
        timeout_sec: float = 120.0,
    ) -> tuple[npt.NDArray, list[int]]: ...
