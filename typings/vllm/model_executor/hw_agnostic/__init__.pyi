# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.hw_agnostic import _resolve as _resolve
from vllm.model_executor.hw_agnostic._resolve import resolve as resolve
__all__ = ['resolve']
