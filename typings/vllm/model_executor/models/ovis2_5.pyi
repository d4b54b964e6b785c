# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import Sequential  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BaseImageProcessor, BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.ovis import VisualEmbedding
from vllm.model_executor.models.siglip2navit import Siglip2NavitModel
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import ImageSize, MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptReplacement,
)
from vllm.renderers import TokenizeParams
from vllm.sequence import IntermediateTensors
from vllm.utils.tensor_schema import TensorSchema
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsMultiModal,
    SupportsPP,
)
IMAGE_TOKEN: str
VIDEO_TOKEN: str
INDICATOR_IDS: list[int]
IMAGE_PAD_TOKEN_ID: int
class Ovis2_5ImagePatchInputs(TensorSchema):
    type: Literal['image_patches']
    flat_data: torch.Tensor
    indicator_tokens: torch.Tensor
    patches_per_item: list[int]
    grids: torch.Tensor
class Ovis2_5VideoPatchInputs(TensorSchema):
    type: Literal['video_patches']
    flat_data: torch.Tensor
    indicator_tokens: torch.Tensor
    patches_per_item: list[int]
    grids: torch.Tensor
class Ovis2_5MultiModalInputs(TypedDict, total=False):
    images: Ovis2_5ImagePatchInputs | None
    videos: Ovis2_5VideoPatchInputs | None
class VisualTokenizer(torch.nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        visual_vocab_size: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _init_backbone(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> Siglip2NavitModel: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @property
    def device(self) -> torch.device: ...
    def tokenize(self, logits: torch.Tensor) -> torch.Tensor: ...
    def encode(self, pixel_values: torch.Tensor, grid_thws: torch.Tensor) -> torch.Tensor: ...
    def forward(self, pixel_values: torch.Tensor, grid_thws: torch.Tensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    vit: Any
    head: Sequential
class Ovis2_5ProcessingInfo(BaseProcessingInfo):
    def __init__(self, ctx: Any) -> None: ...
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: Any) -> Any: ...
    def get_default_tok_params(self) -> TokenizeParams: ...
    def get_image_processor(self) -> BaseImageProcessor: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
    def get_num_image_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        num_frames: int = 1,
    ) -> int: ...
    def get_max_image_tokens(self) -> int: ...
    def _get_max_video_frames(self, max_tokens: int) -> int: ...
    def get_num_frames_with_most_features(self, seq_len: int, num_videos: int) -> int: ...
    def get_num_video_tokens(
        self,
        *,
        image_width: int,
        image_height: int,
        num_frames: int,
    ) -> int: ...
    def get_max_video_tokens(self, seq_len: int, mm_counts: Mapping[str, int]) -> int: ...
class Ovis2_5DummyInputsBuilder(BaseDummyInputsBuilder[Ovis2_5ProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class Ovis2_5MultiModalProcessor(BaseMultiModalProcessor[Ovis2_5ProcessingInfo]):
    def visual_indicators_to_visual_tokens(self, visual_indicators: list[int]) -> list[int]: ...
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def _postprocess_hf_mm_data(
        self,
        mm_data: Mapping[str, object],
        hf_processor_mm_kwargs: Mapping[str, object],
        processed_data: BatchFeature,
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
    ) -> list[PromptReplacement]: ...
@MULTIMODAL_REGISTRY.register_processor(Ovis2_5MultiModalProcessor, info=Ovis2_5ProcessingInfo, dummy_inputs=Ovis2_5DummyInputsBuilder)
class Ovis2_5(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> Ovis2_5ImagePatchInputs | None: ...
    def _parse_and_validate_video_input(
        self,
        **kwargs: object,
    ) -> Ovis2_5VideoPatchInputs | None: ...
    def _process_visual_input(
        self,
        visual_input: Ovis2_5ImagePatchInputs | Ovis2_5VideoPatchInputs,
    ) -> MultiModalEmbeddings: ...
    def _parse_and_validate_multimodal_inputs(
        self,
        **kwargs: object,
    ) -> Ovis2_5MultiModalInputs: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: PreTrainedConfig
    llm: Module
    visual_tokenizer: VisualTokenizer
    vte: VisualEmbedding
    image_pad_token_id: int
    make_empty_intermediate_tensors: Any
