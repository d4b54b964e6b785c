# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.granite_speech import (
    GraniteSpeechCTCEncoder,
    GraniteSpeechDummyInputsBuilder,
    GraniteSpeechForConditionalGeneration,
    GraniteSpeechMultiModalProcessor,
    GraniteSpeechProcessingInfo,
)
ISO639_1_SUPPORTED_LANGS: dict[str, str]
class GraniteSpeechPlusCTCEncoder(GraniteSpeechCTCEncoder):
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
@MULTIMODAL_REGISTRY.register_processor(GraniteSpeechMultiModalProcessor, info=GraniteSpeechProcessingInfo, dummy_inputs=GraniteSpeechDummyInputsBuilder)
class GraniteSpeechPlusForConditionalGeneration(GraniteSpeechForConditionalGeneration, metaclass=ABCMeta):
    supported_languages: ClassVar[dict[str, str]] = ...
    def _build_encoder(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> GraniteSpeechCTCEncoder: ...
