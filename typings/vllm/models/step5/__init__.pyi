# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.step5 import nvidia as nvidia
from typing import Any
from vllm.models.step5.nvidia.model import Step5ForCausalLM as Step5ForCausalLM
from vllm.models.step5.nvidia.mtp import Step5MTP as Step5MTP
from vllm.models.step5.nvidia.vl import (
    Step5ForConditionalGeneration as Step5ForConditionalGeneration,
)
def __getattr__(name: str) -> Any: ...
__all__ = ['Step5ForCausalLM', 'Step5ForConditionalGeneration', 'Step5MTP']
