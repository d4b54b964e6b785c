# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from collections.abc import Mapping
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from transformers.feature_extraction_utils import BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.model_loader.default_loader import DefaultModelLoader
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.multimodal.parse import ImageSize
from vllm.model_executor.models.clef_joint_schema import JointSchemaPooler
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.qwen3_omni_moe_thinker import (
    Qwen3OmniMoeThinkerDummyInputsBuilder,
    Qwen3OmniMoeThinkerForConditionalGeneration,
    Qwen3OmniMoeThinkerMultiModalProcessor,
    Qwen3OmniMoeThinkerProcessingInfo,
)
MAX_FRAME_PIXELS: int
def capped_frame_size(width: int, height: int) -> ImageSize: ...
def cap_frame_pixels(frames: np.ndarray | torch.Tensor) -> np.ndarray | torch.Tensor: ...
def _cap_video(item: Any) -> Any: ...
class ClefOmniProcessingInfo(Qwen3OmniMoeThinkerProcessingInfo):
    def get_video_size_with_most_features(self) -> ImageSize: ...
    def get_video_frame_size(self, width: int, height: int) -> ImageSize: ...
class ClefOmniMultiModalProcessor(Qwen3OmniMoeThinkerMultiModalProcessor):
    def _call_hf_processor(
        self,
        hf_data: Mapping[str, object],
        hf_kwargs: Mapping[str, object],
    ) -> BatchFeature: ...
@default_pooling_type(tok_pooling_type='ALL')
@MULTIMODAL_REGISTRY.register_processor(ClefOmniMultiModalProcessor, info=ClefOmniProcessingInfo, dummy_inputs=Qwen3OmniMoeThinkerDummyInputsBuilder)
class ClefOmniForJointSchema(Qwen3OmniMoeThinkerForConditionalGeneration, metaclass=ABCMeta):
    is_pooling_model: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _embed_lexical(self, token_ids: torch.Tensor) -> torch.Tensor: ...
    pooler: JointSchemaPooler
    secondary_weights: list[DefaultModelLoader.Source]
