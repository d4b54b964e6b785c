# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from abc import ABCMeta
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import AutoProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.qwen3_5 import Qwen3_5MoeForConditionalGeneration
from vllm.model_executor.models.qwen3_vl import (
    Qwen3VLDummyInputsBuilder,
    Qwen3VLMultiModalProcessor,
    Qwen3VLProcessingInfo,
)
from vllm.model_executor.models.utils import WeightsMapper
class InternS2PreviewProcessingInfo(Qwen3VLProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> AutoProcessor: ...
@MULTIMODAL_REGISTRY.register_processor(Qwen3VLMultiModalProcessor, info=InternS2PreviewProcessingInfo, dummy_inputs=Qwen3VLDummyInputsBuilder)
class InternS2PreviewForConditionalGeneration(Qwen3_5MoeForConditionalGeneration, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
