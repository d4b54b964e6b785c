# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.inputs import NestedTensors
from abc import ABCMeta
from collections.abc import Mapping
from functools import cached_property
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.parse import ImageSize
from vllm.multimodal.processing import ProcessorInputs
from vllm.multimodal.processing.dummy_inputs import MultiModalDummyOptions
from vllm.model_executor.models.minicpmv import MiniCPMVDummyInputsBuilder
from vllm.model_executor.models.minicpmv4_6 import (
    MiniCPMV4_6ForConditionalGeneration,
    MiniCPMV4_6MultiModalProcessor,
    MiniCPMV4_6ProcessingInfo,
)
_OCR_IMAGE_UPSIZE_KWARGS: tuple[str]
_VIDEO_PINNED_UPSIZE_KWARGS: dict[str, str]
class MiniCPMOcrProcessingInfo(MiniCPMV4_6ProcessingInfo):
    def _pinned_image_processor(
        self,
        downsample_mode: str | None = None,
        image_processor: Any = None,
    ) -> Any: ...
    def _compute_visual_tokens(
        self,
        image_size: ImageSize,
        max_slice_nums: int | None = None,
        downsample_mode: str | None = None,
        image_processor: Any = None,
    ) -> tuple[list[int], int, int]: ...
    def _get_tiny_upsize_tokens(self, size: ImageSize, modality: str) -> int: ...
    @cached_property
    def _tiny_upsize_image_sizes(self) -> list[ImageSize]: ...
    def _get_frame_tokens(self, size: ImageSize, modality: str) -> int: ...
    def _get_padded_tokens(self, size: ImageSize, modality: str) -> int: ...
    def _get_unhinted_dummy_sizes(self, modality: str) -> list[ImageSize]: ...
    def get_max_image_tokens(self) -> int: ...
    def _uses_tiny_upsize(self, size: ImageSize) -> bool: ...
class MiniCPMOcrMultiModalProcessor(MiniCPMV4_6MultiModalProcessor):
    def _promote_image_upsize_kwargs(
        self,
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, object]: ...
    def _drop_image_upsize_kwargs(
        self,
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, object]: ...
    def process_images(
        self,
        mm_data: Mapping[str, object],
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, NestedTensors]: ...
    def process_videos(
        self,
        mm_data: Mapping[str, object],
        mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, NestedTensors]: ...
    def get_dummy_inputs(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> ProcessorInputs: ...
    def _ocr_image_prompt_text(
        self,
        tgt_sizes: torch.Tensor,
        image_size: ImageSize,
        image_idx: int,
        downsample_mode: str | None,
        max_slice_nums: int | None,
    ) -> str | None: ...
    def _get_prompt_updates(
        self,
        mm_items: Any,
        hf_processor_mm_kwargs: Mapping[str, object],
        out_mm_kwargs: Any,
    ) -> list[Any]: ...
@MULTIMODAL_REGISTRY.register_processor(MiniCPMOcrMultiModalProcessor, info=MiniCPMOcrProcessingInfo, dummy_inputs=MiniCPMVDummyInputsBuilder)
class MiniCPMOcrForConditionalGeneration(MiniCPMV4_6ForConditionalGeneration, metaclass=ABCMeta):
    def _drop_vision_last_layer(self) -> bool: ...
