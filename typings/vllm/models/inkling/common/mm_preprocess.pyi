# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from collections.abc import Mapping, Sequence
from typing import Any
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import InklingConfig, InklingProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.feature_extraction_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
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
IMAGE_MARKER_ID: int
AUDIO_MARKER_ID: int
IMAGE_TOKEN_ID: int
AUDIO_TOKEN_ID: int
DEFAULT_RESCALE_IMAGE_FRAC: float
MAX_AUDIO_TOKENS: int
class InklingMultiModalDataParser(MultiModalDataParser):
    def _parse_audio_data(self, data: Any) -> Any: ...
def _rescale_image(
    image: Image.Image,
    frac: float | None,
    max_upscaled_long_edge: int | None,
) -> Image.Image: ...
def inkling_vision_enabled(config: InklingConfig) -> bool: ...
def inkling_audio_enabled(config: InklingConfig) -> bool: ...
class InklingProcessingInfo(BaseProcessingInfo):
    def get_hf_config(self) -> InklingConfig: ...
    def get_hf_processor(self, **kwargs: object) -> InklingProcessor: ...
    def get_data_parser(self) -> MultiModalDataParser: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int] | None: ...
class InklingDummyInputsBuilder(BaseDummyInputsBuilder[InklingProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class InklingMultiModalProcessor(BaseMultiModalProcessor[InklingProcessingInfo]):
    def _apply_hf_processor_main(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
    def _tokenize_with_placeholders(
        self,
        prompt: str,
        tokenizer: Any,
        num_images: int,
        num_audios: int,
    ) -> list[int]: ...
    def _get_mm_fields_config(
        self,
        hf_inputs: BatchFeature,
        hf_processor_mm_kwargs: Mapping[str, object],
    ) -> Mapping[str, MultiModalFieldConfig]: ...
    def _get_prompt_updates(
        self,
        mm_items: Any,
        hf_processor_mm_kwargs: Mapping[str, Any],
        out_mm_kwargs: MultiModalKwargsItems,
    ) -> Sequence[PromptUpdate]: ...
