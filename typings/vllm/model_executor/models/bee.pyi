# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from collections.abc import Mapping
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.multimodal import MultiModalDummyOptions
from vllm.inputs import MultiModalDataDict
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.model_executor.models.llava_next import (
    LlavaDummyInputsBuilder,
    LlavaNextMultiModalProcessor,
    LlavaNextProcessingInfo,
)
from vllm.model_executor.models.llava_onevision import LlavaOnevisionForConditionalGeneration
from vllm.model_executor.models.utils import WeightsMapper
class BeeProcessingInfo(LlavaNextProcessingInfo):
    def get_hf_config(self) -> Any: ...
    def get_hf_processor(self, **kwargs: object) -> Any: ...
    def _get_num_unpadded_features(
        self,
        *,
        original_height: int,
        original_width: int,
        npatches: int,
        num_patch_height: int,
        num_patch_width: int,
    ) -> tuple[int, int]: ...
class BeeDummyInputsBuilder(LlavaDummyInputsBuilder[BeeProcessingInfo]):
    def get_dummy_text(self, mm_counts: Mapping[str, int]) -> str: ...
    def get_dummy_mm_data(
        self,
        seq_len: int,
        mm_counts: Mapping[str, int],
        mm_options: MultiModalDummyOptions,
    ) -> MultiModalDataDict: ...
class BeeMultiModalProjector(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, image_feature: torch.Tensor) -> torch.Tensor: ...
    pre_norm: LayerNorm
    linear_1: Linear
    act: Any
    linear_2: Linear
@MULTIMODAL_REGISTRY.register_processor(LlavaNextMultiModalProcessor, info=BeeProcessingInfo, dummy_inputs=BeeDummyInputsBuilder)
class BeeForConditionalGeneration(LlavaOnevisionForConditionalGeneration, metaclass=ABCMeta):
    supports_mm_device_do_normalize: ClassVar[bool] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
