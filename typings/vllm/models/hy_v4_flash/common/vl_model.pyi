# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from types import ModuleType
from typing import Any, ClassVar
from functools import cached_property
from vllm.model_executor.models.utils import WeightsMapper
from vllm.models.hy_v4.common.mm_preprocess import (
    HYV4VLDummyInputsBuilder,
    HYV4VLMultiModalProcessor,
    HYV4VLProcessingInfo,
)
from vllm.models.hy_v4.common.vl_model import HYV4VLForConditionalGeneration
from vllm.models.hy_v4_flash.configs import HYV4FlashVLConfig
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.transformers_utils.processors.hy_v4 import HYV4VLProcessor
_text_model: ModuleType
HYV4FlashForCausalLM: Any
class HYV4FlashVLProcessingInfo(HYV4VLProcessingInfo):
    def get_hf_config(self) -> HYV4FlashVLConfig: ...
    def _load_processor(self, kwargs: Any) -> HYV4VLProcessor: ...
    @cached_property
    def _default_processor(self) -> HYV4VLProcessor: ...
    def get_hf_processor(self, **kwargs: Any) -> HYV4VLProcessor: ...
@MULTIMODAL_REGISTRY.register_processor(HYV4VLMultiModalProcessor, info=HYV4FlashVLProcessingInfo, dummy_inputs=HYV4VLDummyInputsBuilder)
class HYV4FlashVLForConditionalGeneration(HYV4VLForConditionalGeneration, metaclass=ABCMeta):
    language_model_architecture: str = ...
    requires_raw_input_tokens: ClassVar[bool] = ...
    supports_pp: ClassVar[Any] = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: Any, prefix: Any = '') -> None: ...
    @staticmethod
    def get_model_state_cls() -> Any: ...
    def load_weights(self, weights: Any) -> set[str]: ...
    def forward(
        self,
        input_ids: Any,
        positions: Any,
        intermediate_tensors: Any = None,
        inputs_embeds: Any = None,
        lookback_token_ids: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    token_lookback_depth: Tensor | Module
