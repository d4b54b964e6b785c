# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minicpm5_moe import nvidia as nvidia
from typing import Any
from vllm.models.minicpm5_moe.nvidia.model import MiniCPM5MoEForCausalLM as MiniCPM5MoEForCausalLM
def __getattr__(name: str) -> Any: ...
__all__ = ['MiniCPM5MoEForCausalLM']
