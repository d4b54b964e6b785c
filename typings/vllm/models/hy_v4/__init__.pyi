# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.hy_v4 import common as common, nvidia as nvidia
from typing import Any
from vllm.models.hy_v4.common.vl_model import (
    HYV4VLForConditionalGeneration as HYV4VLForConditionalGeneration,
)
from vllm.models.hy_v4.nvidia.dfly import HYV4DFlyForCausalLM as HYV4DFlyForCausalLM
from vllm.models.hy_v4.nvidia.dfly_speculator import HYV4DFlySpeculator as HYV4DFlySpeculator
from vllm.models.hy_v4.nvidia.model import HYV4ForCausalLM as HYV4ForCausalLM
from vllm.models.hy_v4.nvidia.mtp import HYV4MTP as HYV4MTP
def __getattr__(name: str) -> Any: ...
__all__ = [
    'HYV4ForCausalLM',
    'HYV4MTP',
    'HYV4DFlyForCausalLM',
    'HYV4DFlySpeculator',
    'HYV4VLForConditionalGeneration',
]
