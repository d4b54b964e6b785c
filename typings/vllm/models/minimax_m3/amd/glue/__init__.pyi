# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3.amd.glue import runtime as runtime
from vllm.models.minimax_m3.amd.glue.runtime import M3Glue as M3Glue
__all__ = ['M3Glue']
