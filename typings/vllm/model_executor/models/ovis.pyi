# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.types import _device, _dtype  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import Sequential  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable, Mapping
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.quantization import QuantizationConfig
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
IMAGE_INDICATOR_IDS: list[int]
IMAGE_PAD_TOKEN_MAP: dict[str, str]
IMAGE_PAD_TOKEN_ID_MAP: dict[str, int]
def st_argmax(y_soft: torch.Tensor, dim: int) -> Any: ...
class VisualTokenizer(torch.nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _init_backbone(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> nn.Module: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @property
    def device(self) -> torch.device: ...
    def tokenize(self, logits: torch.Tensor) -> torch.Tensor: ...
    def encode(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    def forward(self, pixel_values: torch.Tensor) -> torch.Tensor: ...
    config: PreTrainedConfig
    backbone: Module
    head: Sequential
class OvisImagePatchInputs(TensorSchema):
    type: Literal['image_patches']
    flat_data: torch.Tensor
    indicator_tokens: torch.Tensor
    patches_per_image: list[int]
class VisualEmbedding(torch.nn.Embedding):
    def __init__(
        self,
        *args: Any,
        num_embeddings: int = ...,
        embedding_dim: int = ...,
        padding_idx: int | None = ...,
        max_norm: float | None = ...,
        norm_type: float = ...,
        scale_grad_by_freq: bool = ...,
        sparse: bool = ...,
        _weight: Tensor | None = ...,
        _freeze: bool = ...,
        device: Any = ...,
        dtype: Any = ...,
    ) -> None: ...
    def forward(self, visual_tokens: Tensor) -> Tensor: ...
    @property
    def device(self) -> _device: ...
    @property
    def dtype(self) -> _dtype: ...
class OvisProcessingInfo(BaseProcessingInfo):
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def get_default_tok_params(self) -> TokenizeParams: ...
    def get_image_segment_len(self) -> int: ...
    def get_image_pad_token(self) -> str | None: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class OvisDummyInputsBuilder(BaseDummyInputsBuilder[OvisProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class OvisMultiModalProcessor(BaseMultiModalProcessor[OvisProcessingInfo]):
    def _get_hf_mm_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def image_indicators_to_visual_tokens(self, image_indicators: list[int]) -> list[int]: ...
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
@MULTIMODAL_REGISTRY.register_processor(OvisMultiModalProcessor, info=OvisProcessingInfo, dummy_inputs=OvisDummyInputsBuilder)
class Ovis(nn.Module, SupportsMultiModal, SupportsPP, metaclass=ABCMeta):
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(self, **kwargs: object) -> OvisImagePatchInputs | None: ...
    def _process_image_input(self, image_input: OvisImagePatchInputs) -> MultiModalEmbeddings: ...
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
