# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.inkling.nvidia.ops import (
    fa4_rel_attention as fa4_rel_attention,
    norm as norm,
    sconv as sconv,
    silu_and_mul as silu_and_mul,
)
from typing import Any
from vllm.models.inkling.nvidia.ops.norm import add_rmsnorm as add_rmsnorm, rmsnorm as rmsnorm
from vllm.models.inkling.nvidia.ops.sconv import fused_sconv as fused_sconv
_LAZY_EXPORTS: dict[str, str]
from vllm.models.inkling.nvidia.ops.fa4_rel_attention import (
    _INKLING_FA4_REL_ATTENTION_KERNEL as _INKLING_FA4_REL_ATTENTION_KERNEL,
)
from vllm.models.inkling.nvidia.ops.silu_and_mul import (
    silu_and_mul_triton as silu_and_mul_triton,
    sink_silu_mul_epilogue as sink_silu_mul_epilogue,
)
def __getattr__(name: str) -> Any: ...
__all__ = ['add_rmsnorm', 'rmsnorm', 'fused_sconv']
