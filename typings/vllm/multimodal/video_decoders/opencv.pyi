# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import numpy.typing as npt
from vllm.multimodal.video_decoders.base import VideoSourceMetadata, VideoTargetMetadata
import cv2  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
def decode_opencv(
    loader_cls: Any,
    data: bytes,
    target: VideoTargetMetadata,
    sampling_kwargs: dict[Any, Any],
    *,
    frame_recovery: bool = False,
) -> tuple[npt.NDArray, VideoSourceMetadata, list[int], list[int]]: ...
class OpenCVVideoBackendMixin:
    @staticmethod
    def get_cv2_video_api() -> Any: ...
    @classmethod
    def open_video_capture(cls, data: bytes) -> cv2.VideoCapture: ...
    @classmethod
    def demux_count_frames(cls, data: bytes) -> int: ...
    @staticmethod
    def get_video_metadata(
        data: bytes,
        *,
        cap: cv2.VideoCapture | None = None,
    ) -> VideoSourceMetadata: ...
    @classmethod
    def _can_use_for_recovery(
        cls,
        idx: int,
        failed_frames: list[int],
        next_target_map: dict[int, int],
        total_frames: int,
    ) -> bool: ...
    @classmethod
    def _read_frames_with_recovery(
        cls,
        cap: cv2.VideoCapture,
        frame_indices: list[int],
        total_frames: int,
    ) -> tuple[npt.NDArray, list[int], dict[int, int]]: ...
    @classmethod
    def _read_frames_no_recovery(
        cls,
        cap: Any,
        frame_indices: set[int],
        max_frame_idx: int,
    ) -> tuple[npt.NDArray, list[int]]: ...
    @classmethod
    def read_frames(
        cls,
        cap: cv2.VideoCapture,
        frame_idx: list[int],
        total_frames_num: int,
        *,
        frame_recovery: bool = False,
    ) -> tuple[npt.NDArray, list[int]]: ...
