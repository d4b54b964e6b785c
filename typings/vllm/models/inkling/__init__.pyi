# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.inkling import amd as amd
from typing import Any
from vllm.platforms import current_platform as current_platform
from vllm.models.inkling.amd.model import (
    InklingForCausalLM as InklingForCausalLM,
    InklingForConditionalGeneration as InklingForConditionalGeneration,
)
from vllm.models.inkling.amd.mtp import InklingMTP as InklingMTP
def __getattr__(name: str) -> Any: ...
__all__ = ['InklingForConditionalGeneration', 'InklingForCausalLM', 'InklingMTP']
