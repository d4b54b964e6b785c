# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import ClassVar
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.media import MediaWithBytes
from vllm.multimodal.parse import MultiModalDataItems, MultiModalDataParser
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    ProcessorInputs,
    PromptUpdate,
)
IMAGE_MARKER_ID: int
IMAGE_PLACEHOLDER: str
IMAGE_PAD_ID: int
PATCH_SIZE: int
MAX_DUMMY_IMAGE_SIDE: int
ImageInput: TypeAlias = bytes | Image.Image | MediaWithBytes | np.ndarray
def _composite_on_checkerboard(rgba: np.ndarray) -> np.ndarray: ...
def _pil_to_rgb(image: Image.Image) -> np.ndarray: ...
def decode_image(image: ImageInput) -> np.ndarray: ...
class Inkling2ImageProcessor:
    @staticmethod
    def get_grid(width: int, height: int) -> tuple[int, int]: ...
    def preprocess(self, images: Sequence[ImageInput]) -> dict[str, torch.Tensor]: ...
class Inkling2MultiModalDataParser(MultiModalDataParser):
    def _parse_image_data(self, data: Any) -> Any: ...
class Inkling2ProcessingInfo(BaseProcessingInfo):
    @cached_property
    def image_processor(self) -> Inkling2ImageProcessor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_supported_mm_processor_kwargs(self) -> dict[str, set[str]]: ...
class Inkling2DummyInputsBuilder(BaseDummyInputsBuilder[Inkling2ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Inkling2MultiModalProcessor(BaseMultiModalProcessor[Inkling2ProcessingInfo]):
    requires_tokenizer: ClassVar[bool] = ...
    def get_dummy_inputs(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> ProcessorInputs: ...
    def _apply_hf_processor_main(
        self,
        mm_items: MultiModalDataItems,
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
