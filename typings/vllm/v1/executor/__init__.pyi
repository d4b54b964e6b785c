# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.executor import abstract as abstract, uniproc_executor as uniproc_executor
from vllm.v1.executor.abstract import Executor as Executor
from vllm.v1.executor.uniproc_executor import UniProcExecutor as UniProcExecutor
__all__ = ['Executor', 'UniProcExecutor']
