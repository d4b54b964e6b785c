# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.hy_v4_flash import common as common, nvidia as nvidia
from types import ModuleType
from typing import Any
from vllm.models.hy_v4_flash.common.vl_model import (
    HYV4FlashVLForConditionalGeneration as HYV4FlashVLForConditionalGeneration,
)
from vllm.models.hy_v4_flash.nvidia.model import HYV4FlashForCausalLM as HYV4FlashForCausalLM
def platform_module(name: str) -> ModuleType: ...
def __getattr__(name: str) -> Any: ...
__all__ = ['HYV4FlashForCausalLM', 'HYV4FlashVLForConditionalGeneration']
