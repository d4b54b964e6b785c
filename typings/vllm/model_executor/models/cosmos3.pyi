# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from transformers import Cosmos3OmniConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.models.qwen3_vl import (
    Qwen3VLDummyInputsBuilder,
    Qwen3VLForConditionalGeneration,
    Qwen3VLMultiModalProcessor,
    Qwen3VLProcessingInfo,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.multimodal import MULTIMODAL_REGISTRY
class Cosmos3ProcessingInfo(Qwen3VLProcessingInfo):
    def get_hf_config(self) -> Cosmos3OmniConfig: ...
@MULTIMODAL_REGISTRY.register_processor(Qwen3VLMultiModalProcessor, info=Cosmos3ProcessingInfo, dummy_inputs=Qwen3VLDummyInputsBuilder)
class Cosmos3ForConditionalGeneration(Qwen3VLForConditionalGeneration, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    allow_patterns_overrides: list[str] = ...
