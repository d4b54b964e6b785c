# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.qwen3_asr import (
    Qwen3ASRDummyInputsBuilder,
    Qwen3ASRForConditionalGeneration,
    Qwen3ASRMultiModalProcessor,
    Qwen3ASRProcessingInfo,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.sequence import IntermediateTensors
@default_pooling_type(tok_pooling_type='ALL')
@MULTIMODAL_REGISTRY.register_processor(Qwen3ASRMultiModalProcessor, info=Qwen3ASRProcessingInfo, dummy_inputs=Qwen3ASRDummyInputsBuilder)
class Qwen3ASRForcedAlignerForTokenClassification(Qwen3ASRForConditionalGeneration, metaclass=ABCMeta):
    is_pooling_model: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    classify_num: Any
    classifier: Linear
    pooler: TokenPooler
