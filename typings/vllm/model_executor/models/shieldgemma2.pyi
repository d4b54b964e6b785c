# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from abc import ABCMeta
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.gemma3_mm import (
    Gemma3DummyInputsBuilder,
    Gemma3ForConditionalGeneration,
    Gemma3MultiModalProcessor,
    Gemma3ProcessingInfo,
)
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.utils import WeightsMapper
class ShieldGemma2ProcessingInfo(Gemma3ProcessingInfo):
    def get_hf_config(self) -> Any: ...
_ShieldGemma2Base = Gemma3ForConditionalGeneration
@default_pooling_type(seq_pooling_type='LAST')
@MULTIMODAL_REGISTRY.register_processor(Gemma3MultiModalProcessor, info=ShieldGemma2ProcessingInfo, dummy_inputs=Gemma3DummyInputsBuilder)
class ShieldGemma2ForImageClassification(_ShieldGemma2Base, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
