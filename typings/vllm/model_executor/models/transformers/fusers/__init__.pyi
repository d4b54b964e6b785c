# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.models.transformers.fusers import (
    attention as attention,
    base as base,
    glu as glu,
    merged_column as merged_column,
    mla as mla,
    moe as moe,
    packed_qkv as packed_qkv,
    qkv as qkv,
    rms_norm as rms_norm,
)
from vllm.model_executor.models.transformers.fusers.attention import (
    AttentionFuser as AttentionFuser,
)
from vllm.model_executor.models.transformers.fusers.base import (
    BaseFuser as BaseFuser,
    RewriteFuser as RewriteFuser,
    StackedFuser as StackedFuser,
)
from vllm.model_executor.models.transformers.fusers.glu import GLUFuser as GLUFuser
from vllm.model_executor.models.transformers.fusers.merged_column import (
    MergedColumnParallelFuser as MergedColumnParallelFuser,
)
from vllm.model_executor.models.transformers.fusers.mla import MLAFuser as MLAFuser
from vllm.model_executor.models.transformers.fusers.moe import MoEBlockFuser as MoEBlockFuser
from vllm.model_executor.models.transformers.fusers.packed_qkv import (
    PackedQKVFuser as PackedQKVFuser,
)
from vllm.model_executor.models.transformers.fusers.qkv import QKVFuser as QKVFuser
from vllm.model_executor.models.transformers.fusers.rms_norm import RMSNormFuser as RMSNormFuser
__all__ = [
    'AttentionFuser',
    'BaseFuser',
    'RewriteFuser',
    'StackedFuser',
    'GLUFuser',
    'MergedColumnParallelFuser',
    'MLAFuser',
    'MoEBlockFuser',
    'PackedQKVFuser',
    'QKVFuser',
    'RMSNormFuser',
]
