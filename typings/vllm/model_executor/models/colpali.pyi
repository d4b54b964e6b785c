# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from collections.abc import Iterable, Mapping
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PaliGemmaConfig, PaliGemmaProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing.processor import HFMultiModalInputs
from vllm.model_executor.models.interfaces import SupportsLateInteraction
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.paligemma import (
    PaliGemmaDummyInputsBuilder,
    PaliGemmaForConditionalGeneration,
    PaliGemmaMultiModalProcessor,
    PaliGemmaProcessingInfo,
)
from vllm.model_executor.models.utils import WeightsMapper
class ColPaliProcessingInfo(PaliGemmaProcessingInfo):
    def get_hf_config(self) -> PaliGemmaConfig: ...
    def get_hf_processor(self, **kwargs: object) -> PaliGemmaProcessor: ...
class ColPaliMultiModalProcessor(PaliGemmaMultiModalProcessor):
    def _get_hf_mm_inputs(
        self,
        mm_items: MultiModalDataItems,
        hf_kwargs: Mapping[str, object],
    ) -> HFMultiModalInputs: ...
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
@MULTIMODAL_REGISTRY.register_processor(ColPaliMultiModalProcessor, info=ColPaliProcessingInfo, dummy_inputs=PaliGemmaDummyInputsBuilder)
class ColPaliModel(PaliGemmaForConditionalGeneration, SupportsLateInteraction, metaclass=ABCMeta):
    is_pooling_model: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor: ...
    _PROJ_LAYER_NAMES: set[str] = ...
    def _is_proj_weight(self, name: str) -> bool: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    _proj_hidden_size: Any
    embed_dim: int | None
    custom_text_proj: Linear | Any
    pooler: TokenPooler
