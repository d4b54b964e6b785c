# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import (
    all_gather as all_gather,
    all_reduce_mhc as all_reduce_mhc,
)
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl.all_gather import (
    LamportAllGather as LamportAllGather,
)
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl.all_reduce_mhc import AllReduceMHC as AllReduceMHC
__all__ = ['AllReduceMHC', 'LamportAllGather']
