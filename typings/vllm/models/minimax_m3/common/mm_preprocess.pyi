# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Mapping, Sequence
from typing import Any
import numpy.typing as npt
from transformers import BatchFeature, MiniMaxM3VLConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.processing.processor import HFMultiModalInputs
from vllm.multimodal.video import (
    VIDEO_LOADER_REGISTRY,
    VideoBackend,
    VideoDecoderBackend,
    VideoSourceMetadata,
    VideoTargetMetadata,
)
from vllm.transformers_utils.processors.minimax_m3 import (
    MiniMaxM3VLImageProcessor,
    MiniMaxM3VLVideoProcessor,
    MiniMaxVLProcessor,
)
_IMAGE_MAX_LONG_SIDE_PIXEL: int
_VIDEO_MAX_LONG_SIDE_PIXEL: int
_MAX_FRAMES_PER_VIDEO: int
class MiniMaxM3VLProcessingInfo(BaseProcessingInfo):
    IMAGE_TOKEN: str = ...
    VIDEO_TOKEN: str = ...
    VISION_START_TOKEN: str = ...
    VISION_END_TOKEN: str = ...
    def get_hf_config(self) -> MiniMaxM3VLConfig: ...
    def get_hf_processor(self, **kwargs: object) -> MiniMaxVLProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
    def get_image_processor(self, **kwargs: object) -> MiniMaxM3VLImageProcessor: ...
    def get_video_processor(self, **kwargs: object) -> MiniMaxM3VLVideoProcessor: ...
    def _get_vision_info(
        self,
        *,
        image_width: int,
        image_height: int,
        num_frames: int,
        image_processor: Any,
        mm_kwargs: Mapping[str, object],
        modality: str,
    ) -> tuple[ImageSize, int]: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        image_processor: Any,
        mm_kwargs: Mapping[str, object],
    ) -> int: ...
    def get_num_video_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        num_frames: int,
        image_processor: Any,
        mm_kwargs: Mapping[str, object],
    ) -> int: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_video_size_with_most_features(self) -> ImageSize: ...
    def get_max_image_tokens(self) -> int: ...
    def _get_max_video_frames(self, max_tokens: int) -> int: ...
    def get_num_frames_with_most_features(
        self,
        seq_len: int,
        num_videos: int,
        max_frames_per_video: int = ...,
    ) -> int: ...
    def get_max_video_tokens(self, seq_len: int, mm_counts: Mapping[str, int]) -> int: ...
class MiniMaxM3VLDummyInputsBuilder(BaseDummyInputsBuilder[MiniMaxM3VLProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class MiniMaxM3VLMultiModalProcessor(BaseMultiModalProcessor[MiniMaxM3VLProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _get_hf_mm_inputs(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> HFMultiModalInputs: ...
    def _call_hf_processor(
        self,
        hf_data: Mapping[str, object],
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: MultiModalDataItems,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
@VIDEO_LOADER_REGISTRY.register(name='minimax_m3_vl', video_processor='MiniMaxM3VLVideoProcessor')
class MiniMaxM3VideoBackend(VideoBackend):
    @classmethod
    def load_bytes(
        cls,
        data: bytes,
        num_frames: int = -1,
        fps: int = 1,
        max_duration: int = 300,
        frame_recovery: bool = False,
        *,
        backend: VideoDecoderBackend = 'opencv',
        **kwargs: Any,
    ) -> tuple[npt.NDArray, dict[str, Any]]: ...
    @classmethod
    def compute_frames_index_to_sample(
        cls,
        source: VideoSourceMetadata,
        target: VideoTargetMetadata,
        **kwargs: Any,
    ) -> list[int]: ...
