# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from transformers import PreTrainedConfig, QianfanOCRConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.transformers_utils.processors.internvl import InternVLChatProcessor
from vllm.model_executor.models.internvl import (
    BaseInternVLDummyInputsBuilder,
    BaseInternVLMultiModalProcessor,
    BaseInternVLProcessingInfo,
    InternVLChatModel,
)
def _add_intern_vit_fields(config: QianfanOCRConfig) -> QianfanOCRConfig: ...
class QianfanOCRProcessingInfo(BaseInternVLProcessingInfo):
    def get_hf_config(self) -> QianfanOCRConfig: ...
    def get_hf_processor(self, **kwargs: object) -> InternVLChatProcessor: ...
@MULTIMODAL_REGISTRY.register_processor(BaseInternVLMultiModalProcessor, info=QianfanOCRProcessingInfo, dummy_inputs=BaseInternVLDummyInputsBuilder)
class QianfanOCRForConditionalGeneration(InternVLChatModel, metaclass=ABCMeta):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _patch_quant_config(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
    ) -> None: ...
