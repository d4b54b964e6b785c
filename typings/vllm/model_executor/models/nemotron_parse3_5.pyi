# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d, Conv2d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import BartConfig, BatchFeature, PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.config.lora import LoRAConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    MultiModalEmbeddings,
    SupportsEagle3,
    SupportsMultiModal,
)
from vllm.model_executor.models.radio import RadioModel
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing import (
    BaseDummyInputsBuilder,
    BaseMultiModalProcessor,
    BaseProcessingInfo,
    PromptUpdate,
)
from vllm.renderers import TokenizeParams
from vllm.utils.tensor_schema import TensorSchema
_PARSE_MTP_WEIGHT_NAMES: frozenset[str]
def _content_normalized_positions(
    patches: torch.Tensor,
    embeddings: nn.Module,
    image_size: tuple[int, int],
    content_size: tuple[int, int],
) -> torch.Tensor: ...
class BartScaledWordEmbedding(VocabParallelEmbedding):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        embed_scale: float = 1.0,
    ) -> None: ...
    def forward(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    embed_scale: float
class NemotronParseSelfAttention(nn.Module):
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        num_kv_heads: int | None = None,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    qkv_proj: QKVParallelLinear
    q_size: Any
    kv_size: int
    attn: Attention
    out_proj: RowParallelLinear
class MBartDecoderLayer(nn.Module):
    def __init__(
        self,
        config: BartConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, decoder_hidden_states: torch.Tensor) -> torch.Tensor: ...
    embed_dim: Any
    self_attn: NemotronParseSelfAttention
    activation_fn: Module
    self_attn_layer_norm: LayerNorm
    fc1: ColumnParallelLinear
    fc2: RowParallelLinear
    final_layer_norm: LayerNorm
class MBartDecoderNoPos(nn.Module, EagleModelMixin):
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
    @property
    def model(self) -> MBartDecoderNoPos: ...
    @property
    def lm_head(self) -> ParallelLMHead: ...
    def forward(
        self,
        decoder_input_ids: torch.Tensor | None,
        *,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    cache_config: CacheConfig | None
    quant_config: QuantizationConfig | None
    lora_config: LoRAConfig | None
    embed_tokens: BartScaledWordEmbedding
    layers: ModuleList
    layernorm_embedding: LayerNorm
    layer_norm: LayerNorm
class NemotronParsePackedPixelInputs(TensorSchema):
    type: Literal['packed_pixel_values']
    data: torch.Tensor
    image_sizes: torch.Tensor
    content_sizes: torch.Tensor
class NemotronParseProcessingInfo(BaseProcessingInfo):
    def get_default_tok_params(self) -> TokenizeParams: ...
    def get_supported_mm_limits(self) -> Mapping[str, int | None]: ...
    def get_hf_processor(self, **kwargs: object) -> ProcessorMixin: ...
    def get_num_image_tokens(self) -> int: ...
    def get_mm_max_tokens_per_item(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
    ) -> Mapping[str, int] | None: ...
class RadioMBartPrefixDummyInputsBuilder(BaseDummyInputsBuilder[NemotronParseProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class RadioMBartPrefixMultiModalProcessor(BaseMultiModalProcessor[NemotronParseProcessingInfo]):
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
        prefix: str = '',
    ) -> RadioModel: ...
    def forward(
        self,
        pixel_values: torch.Tensor,
        image_sizes: list[tuple[int, int]] | None,
        content_sizes: list[tuple[int, int]],
    ) -> tuple[torch.Tensor, ...]: ...
    config: Any
    image_size: tuple[Any, ...]
    model_encoder: RadioModel
    conv1: Conv1d
    layer_norm1: LayerNorm
    conv2: Conv2d
    layer_norm2: LayerNorm
    sum_proj: ColumnParallelLinear
    layer_norm3: LayerNorm
@MULTIMODAL_REGISTRY.register_processor(RadioMBartPrefixMultiModalProcessor, info=NemotronParseProcessingInfo, dummy_inputs=RadioMBartPrefixDummyInputsBuilder)
class RadioMBartPrefixForCausalLM(nn.Module, SupportsMultiModal, SupportsEagle3, metaclass=ABCMeta):
    supports_mm_device_do_normalize: ClassVar[bool] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @classmethod
    def get_placeholder_str(cls, modality: str, i: int) -> str | None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> NemotronParsePackedPixelInputs | None: ...
    def _process_image_input(
        self,
        image_input: NemotronParsePackedPixelInputs,
    ) -> MultiModalEmbeddings: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings | None: ...
    def get_language_model(self) -> nn.Module: ...
    def set_aux_hidden_state_layers(self, layers: tuple[int, ...]) -> None: ...
    def get_eagle3_default_aux_hidden_state_layers(self) -> tuple[int, ...]: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    vision_config: Any
    encoder: RadioWithNeck
    decoder: MBartDecoderNoPos
    vocab_size: Any
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
