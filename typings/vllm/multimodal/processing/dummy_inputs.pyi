# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar
import numpy.typing as npt
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import (
    AudioDummyOptions,
    ImageDummyOptions,
    MultiModalDummyOptions as MultiModalDummyOptions,
    VideoDummyOptions,
)
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.processing.context import BaseProcessingInfo
_I = TypeVar('_I', bound=BaseProcessingInfo)
logger: _VllmLogger
class BaseDummyInputsBuilder(ABC, Generic[_I]):
    def __init__(self, info: _I) -> None: ...
    @abstractmethod
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    @abstractmethod
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
    def _get_dummy_audios(
        self,
        *,
        length: int,
        num_audios: int,
        overrides: AudioDummyOptions | None = None,
    ) -> list[npt.NDArray]: ...
    def _get_dummy_images(
        self,
        *,
        width: int,
        height: int,
        num_images: int,
        overrides: ImageDummyOptions | None = None,
    ) -> list[Image.Image]: ...
    def _get_dummy_videos(
        self,
        *,
        width: int,
        height: int,
        num_frames: int,
        num_videos: int,
        overrides: VideoDummyOptions | None = None,
    ) -> list[npt.NDArray]: ...
    info: _I
