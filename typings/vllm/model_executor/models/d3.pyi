# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from transformers.models.qwen3_vl import Qwen3VLProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.model_loader.default_loader import DefaultModelLoader
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.qwen3_5 import (
    Qwen3_5ForConditionalGeneration,
    Qwen3_5ProcessingInfo,
)
from vllm.model_executor.models.qwen3_vl import (
    Qwen3VLDummyInputsBuilder,
    Qwen3VLMultiModalProcessor,
)
from vllm.model_executor.models.utils import WeightsMapper
READOUT_WEIGHTS: str
IMAGE_SIZE: dict[str, int]
VIDEO_FRAME_MAX_PIXELS: int
VIDEO_FRAME_MIN_PIXELS: int
VIDEO_MAX_FRAMES: int
class D3ProcessingInfo(Qwen3_5ProcessingInfo):
    def get_hf_processor(self, **kwargs: object) -> Qwen3VLProcessor: ...
_D3ForSequenceClassificationBase = Qwen3_5ForConditionalGeneration
@default_pooling_type(seq_pooling_type='LAST')
@MULTIMODAL_REGISTRY.register_processor(Qwen3VLMultiModalProcessor, info=D3ProcessingInfo, dummy_inputs=Qwen3VLDummyInputsBuilder)
class D3ForSequenceClassification(_D3ForSequenceClassificationBase, metaclass=ABCMeta):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def is_unused_checkpoint_weight(self, name: str) -> bool: ...
    secondary_weights: list[DefaultModelLoader.Source]
