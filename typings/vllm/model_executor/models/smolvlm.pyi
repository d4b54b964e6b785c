# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from transformers import SmolVLMProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.idefics3 import (
    Idefics3DummyInputsBuilder as SmolVLMDummyInputsBuilder,
    Idefics3ForConditionalGeneration,
    Idefics3ProcessingInfo,
    Idefics3MultiModalProcessor as SmolVLMMultiModalProcessor,
)
class SmolVLMProcessingInfo(Idefics3ProcessingInfo):
    def get_hf_processor(self, **kwargs: object) -> SmolVLMProcessor: ...
    def _get_image_token(self, processor: SmolVLMProcessor) -> tuple[str, str, str]: ...
@MULTIMODAL_REGISTRY.register_processor(SmolVLMMultiModalProcessor, info=SmolVLMProcessingInfo, dummy_inputs=SmolVLMDummyInputsBuilder)
class SmolVLMForConditionalGeneration(Idefics3ForConditionalGeneration, metaclass=ABCMeta):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
