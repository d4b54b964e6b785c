# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from abc import ABCMeta
from collections.abc import Mapping
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.inputs import BatchedTensorInputs
from vllm.multimodal.parse import MultiModalDataItems
from vllm.multimodal.processing import PromptReplacement
from vllm.transformers_utils.processors.internvl import InternVLChatImageProcessor
from vllm.transformers_utils.processors.nvlm_d import NVLMProcessor
from vllm.model_executor.models.intern_vit import InternVisionModel
from vllm.model_executor.models.internvl import (
    BaseInternVLDummyInputsBuilder,
    BaseInternVLMultiModalProcessor,
    BaseInternVLProcessingInfo,
    InternVLChatModel,
)
class NVLMProcessingInfo(BaseInternVLProcessingInfo):
    def get_image_processor(self, **kwargs: Any) -> InternVLChatImageProcessor: ...
    def get_hf_processor(self, **kwargs: object) -> NVLMProcessor: ...
class NVLMDummyInputsBuilder(BaseInternVLDummyInputsBuilder[NVLMProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class NVLMMultiModalProcessor(BaseInternVLMultiModalProcessor[NVLMProcessingInfo]):
    def _get_prompt_repl_image(
        self,
        mm_items: MultiModalDataItems,
        hf_processor: NVLMProcessor,
        out_mm_data: BatchedTensorInputs,
    ) -> PromptReplacement: ...
@MULTIMODAL_REGISTRY.register_processor(NVLMMultiModalProcessor, info=NVLMProcessingInfo, dummy_inputs=NVLMDummyInputsBuilder)
class NVLM_D_Model(InternVLChatModel, metaclass=ABCMeta):
    def _init_mlp1(self, config: PreTrainedConfig) -> nn.Module: ...
    def _init_vision_model(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None,
        *,
        prefix: str,
    ) -> InternVisionModel: ...
