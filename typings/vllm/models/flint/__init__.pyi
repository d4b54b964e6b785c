# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.flint import model as model
from typing import Any
from vllm.models.flint.model import FlintForCausalLM as FlintForCausalLM
def __getattr__(name: str) -> Any: ...
__all__ = ['FlintForCausalLM']
