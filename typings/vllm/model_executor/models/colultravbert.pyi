# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Identity  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable, Mapping
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import BatchFeature, Idefics3ImageProcessor, Idefics3Processor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.attention import EncoderOnlyAttention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.parse import ImageSize
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.colultravbert import ColUltraVBertConfig, UltraBertConfig
from vllm.model_executor.models.idefics3 import (
    Idefics3DummyInputsBuilder,
    Idefics3ImagePixelInputs,
    Idefics3MultiModalProcessor,
    Idefics3ProcessingInfo,
)
from vllm.model_executor.models.interfaces import (
    MultiModalEmbeddings,
    SupportsLateInteraction,
    SupportsMultiModal,
)
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.siglip import SiglipVisionModel
from vllm.model_executor.models.utils import WeightsMapper
class UltraBertAttention(nn.Module):
    def __init__(
        self,
        config: UltraBertConfig,
        layer_id: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    total_num_heads: int
    total_num_kv_heads: int
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    rotary_emb: RotaryEmbedding
    attn: EncoderOnlyAttention
class UltraBertMLP(nn.Module):
    def __init__(
        self,
        config: UltraBertConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: Module
class UltraBertLayer(nn.Module):
    def __init__(
        self,
        config: UltraBertConfig,
        layer_id: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    input_layernorm: RMSNorm
    self_attn: UltraBertAttention
    post_attention_layernorm: RMSNorm
    mlp: UltraBertMLP
@support_torch_compile
class UltraBertModel(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    embed_tokens: VocabParallelEmbedding
    layers: ModuleList
    norm: RMSNorm
class ColUltraVBertConnector(nn.Module):
    def __init__(
        self,
        config: ColUltraVBertConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def pixel_shuffle(self, x: torch.Tensor) -> torch.Tensor: ...
    def forward(self, image_hidden_states: torch.Tensor) -> torch.Tensor: ...
    factor: int
    modality_projection: ReplicatedLinear
    norm: RMSNorm | Identity
def get_capped_longest_edge(
    height: int,
    width: int,
    longest_edge: int,
    tile_size: int,
    max_image_tiles: int,
) -> int: ...
class ColUltraVBertProcessingInfo(Idefics3ProcessingInfo):
    def get_hf_config(self) -> ColUltraVBertConfig: ...
    def get_image_processor(self) -> Idefics3ImageProcessor: ...
    def get_hf_processor(self, **kwargs: object) -> Idefics3Processor: ...
    def get_longest_edge(self, *, image_width: int, image_height: int) -> int: ...
    def _get_image_feature_grid_size(
        self,
        *,
        image_width: int,
        image_height: int,
        processor: Idefics3Processor,
        mm_kwargs: Mapping[str, object],
    ) -> tuple[int, int, int]: ...
    def get_image_size_with_most_features(self) -> ImageSize: ...
class ColUltraVBertDummyInputsBuilder(Idefics3DummyInputsBuilder):
    info: ColUltraVBertProcessingInfo
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class ColUltraVBertMultiModalProcessor(Idefics3MultiModalProcessor):
    info: ColUltraVBertProcessingInfo
    def _call_hf_processor(
        self,
        hf_data: Mapping[str, object],
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
@MULTIMODAL_REGISTRY.register_processor(ColUltraVBertMultiModalProcessor, info=ColUltraVBertProcessingInfo, dummy_inputs=ColUltraVBertDummyInputsBuilder)
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColUltraVBertForRetrieval(nn.Module, SupportsMultiModal, SupportsLateInteraction, metaclass=ABCMeta):
    is_pooling_model: bool = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _parse_and_validate_image_input(
        self,
        **kwargs: object,
    ) -> Idefics3ImagePixelInputs | None: ...
    def embed_multimodal(self, **kwargs: object) -> MultiModalEmbeddings: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: ColUltraVBertConfig
    vision_model: SiglipVisionModel
    connector: ColUltraVBertConnector
    text_model: UltraBertModel
    pooler: TokenPooler
