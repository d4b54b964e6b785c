# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from numpy import dtype, floating, ndarray
from numpy._typing._nbit_base import _32Bit
from numpy._typing._shape import _AnyShape
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.multimodal.processing.processor import HFMultiModalInputs
IMAGE_START: str
IMAGE_PAD: str
IMAGE_END: str
AUDIO_START: str
AUDIO_PAD: str
AUDIO_END: str
VIDEO_PLACEHOLDER: str
_HOP_LENGTH: int
_DEFAULT_SAMPLE_RATE: int
def load_note_config_section(
    model: str,
    revision: str | None,
    section: str,
) -> dict[str, Any] | None: ...
class Dots3NoteImageProcessor:
    def __init__(
        self,
        config: Mapping[str, Any],
        image_details: Mapping[str, Any] | None = None,
    ) -> None: ...
    @property
    def factor(self) -> int: ...
    @staticmethod
    def _round_by_factor(value: int, factor: int) -> int: ...
    @staticmethod
    def _ceil_by_factor(value: float, factor: int) -> int: ...
    @staticmethod
    def _floor_by_factor(value: float, factor: int) -> int: ...
    def resized_size(
        self,
        width: int,
        height: int,
        *,
        detail: str = 'auto',
        min_pixels: int | None = None,
        max_pixels: int | None = None,
        target_height: int | None = None,
        target_width: int | None = None,
    ) -> tuple[int, int]: ...
    def preprocess(
        self,
        image: Image.Image,
        *,
        detail: str = 'auto',
        min_pixels: int | None = None,
        max_pixels: int | None = None,
        target_height: int | None = None,
        target_width: int | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    min_pixels: int
    max_pixels: int
    patch_size: int
    temporal_patch_size: int
    merge_size: int
    pre_pixel_shuffle: bool
    image_mean: ndarray[_AnyShape, dtype[floating[_32Bit]]]
    image_std: ndarray[_AnyShape, dtype[floating[_32Bit]]]
    image_details: dict[str, Any]
class Dots3NoteProcessor:
    def __init__(
        self,
        tokenizer: Any,
        image_processor: Dots3NoteImageProcessor | None,
        *,
        max_model_len: int,
        video_audio_enabled: bool,
        audio_token_stride: int,
    ) -> None: ...
    def _token_ids(self, text: str) -> list[int]: ...
    def _process_video(
        self,
        video: Any,
        *,
        detail: str,
        size_overrides: Mapping[str, int | None],
        seq: int,
        output_reserve: int | None,
        audio_cap: float,
        audio_sample_rate: int,
        k_mode: str,
        max_new_tokens: int,
        question: str,
    ) -> dict[str, torch.Tensor]: ...
    def __call__(self, text: str, **kwargs: object) -> BatchFeature: ...
    tokenizer: Any
    image_processor: Dots3NoteImageProcessor | None
    max_model_len: int
    video_audio_enabled: bool
    audio_token_stride: int
class Dots3NoteProcessingInfo(BaseProcessingInfo):
    @cached_property
    def vision_config(self) -> dict[str, Any] | None: ...
    @cached_property
    def audio_config(self) -> dict[str, Any] | None: ...
    @cached_property
    def image_processor(self) -> Dots3NoteImageProcessor | None: ...
    @cached_property
    def processor(self) -> Dots3NoteProcessor: ...
    def get_hf_processor(self, **kwargs: object) -> Dots3NoteProcessor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_max_image_size(self) -> tuple[int, int]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int]: ...
class Dots3NoteDummyInputsBuilder(BaseDummyInputsBuilder[Dots3NoteProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Dots3NoteMultiModalProcessor(BaseMultiModalProcessor[Dots3NoteProcessingInfo]):
    def _get_hf_mm_inputs(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> HFMultiModalInputs: ...
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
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
