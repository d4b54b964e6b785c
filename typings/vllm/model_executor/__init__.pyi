# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor import parameter as parameter
from vllm.model_executor.parameter import (
    BasevLLMParameter as BasevLLMParameter,
    PackedvLLMParameter as PackedvLLMParameter,
)
__all__ = ['BasevLLMParameter', 'PackedvLLMParameter']
