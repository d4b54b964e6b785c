# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d, Conv2d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers import BartConfig, BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.config.lora import LoRAConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.linear import ColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.interfaces import MultiModalEmbeddings, SupportsMultiModal
from vllm.model_executor.models.radio import RadioModel
from vllm.model_executor.models.whisper import WhisperAttention, WhisperCrossAttention
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseProcessingInfo,
    EncDecMultiModalProcessor,
    PromptUpdate,
)
from vllm.renderers import TokenizeParams
from vllm.utils.tensor_schema import TensorSchema
logger: _VllmLogger
class BartScaledWordEmbedding(VocabParallelEmbedding):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        embed_scale: float = 1.0,
    ) -> None: ...
    def forward(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    embed_scale: float
class BartDecoderLayer(nn.Module):
    def __init__(
        self,
        config: BartConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        decoder_hidden_states: torch.Tensor,
        encoder_hidden_states: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    embed_dim: Any
    self_attn: WhisperAttention
    activation_fn: Module
    self_attn_layer_norm: LayerNorm
    encoder_attn: WhisperCrossAttention
    encoder_attn_layer_norm: LayerNorm
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
    final_layer_norm: LayerNorm
class MBartDecoderLayer(BartDecoderLayer):
    def forward(
        self,
        decoder_hidden_states: torch.Tensor,
        encoder_hidden_states: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
class MBartDecoderNoPos(nn.Module):
    def __init__(
        self,
        config: BartConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        lora_config: LoRAConfig | None = None,
        embed_tokens: nn.Embedding | None = None,
        prefix: str = '',
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        decoder_input_ids: torch.Tensor | None,
        *,
        encoder_hidden_states: torch.Tensor | None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    cache_config: CacheConfig | None
    quant_config: QuantizationConfig | None
    lora_config: LoRAConfig | None
    embed_tokens: BartScaledWordEmbedding
    layers: ModuleList
    layernorm_embedding: LayerNorm
    layer_norm: LayerNorm
class NemotronParsePixelInputs(TensorSchema):
    type: Literal['pixel_values']
    data: torch.Tensor
class NemotronParseProcessingInfo(BaseProcessingInfo):
    def get_default_tok_params(self) -> TokenizeParams: ...
    @property
    def skip_prompt_length_check(self) -> bool: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_num_image_tokens(self) -> int: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int] | None: ...
class NemotronParseDummyInputsBuilder(BaseDummyInputsBuilder[NemotronParseProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
def _to_pil_image(image: object) -> Image.Image: ...
def _build_uint8_canvas(image_processor: Any, images: Sequence[Image.Image]) -> torch.Tensor: ...
class NemotronParseMultiModalProcessor(EncDecMultiModalProcessor[NemotronParseProcessingInfo]):
    def create_encoder_prompt(
        self,
        prompt: list[int],
        mm_items: MultiModalDataItems,
    ) -> list[int]: ...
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
class RadioWithNeck(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def get_vit_model_from_radio_config(
        self,
        hf_config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
    ) -> RadioModel: ...
    def forward(self, pixel_values: torch.Tensor, **kwargs: Any) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> None: ...
    config: Any
    model_encoder: RadioModel
    conv1: Conv1d
    layer_norm1: LayerNorm
    conv2: Conv2d
    layer_norm2: LayerNorm
    sum_proj: ColumnParallelLinear
    layer_norm3: LayerNorm
@MULTIMODAL_REGISTRY.register_processor(NemotronParseMultiModalProcessor, info=NemotronParseProcessingInfo, dummy_inputs=NemotronParseDummyInputsBuilder)
class NemotronParseForConditionalGeneration(nn.Module, SupportsMultiModal, metaclass=ABCMeta):
    supports_mm_device_do_normalize: ClassVar[bool] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> NemotronParsePixelInputs | None: ...
    def _process_image_input(self, image_input: NemotronParsePixelInputs) -> torch.Tensor: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings | None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        encoder_outputs: list[torch.Tensor] | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> None: ...
    config: Any
    vision_config: Any
    input_norm: Module
    encoder: RadioWithNeck
    decoder: MBartDecoderNoPos
    vocab_size: Any
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
