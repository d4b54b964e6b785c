# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.pooler.seqwise import (
    heads as heads,
    methods as methods,
    poolers as poolers,
)
from vllm.model_executor.layers.pooler.seqwise.heads import (
    ClassifierPoolerHead as ClassifierPoolerHead,
    EmbeddingPoolerHead as EmbeddingPoolerHead,
    SequencePoolerHead as SequencePoolerHead,
    SequencePoolerHeadOutput as SequencePoolerHeadOutput,
)
from vllm.model_executor.layers.pooler.seqwise.methods import (
    CLSPool as CLSPool,
    LastPool as LastPool,
    MeanPool as MeanPool,
    SequencePoolingMethod as SequencePoolingMethod,
    SequencePoolingMethodOutput as SequencePoolingMethodOutput,
    get_seq_pooling_method as get_seq_pooling_method,
)
from vllm.model_executor.layers.pooler.seqwise.poolers import (
    SequencePooler as SequencePooler,
    SequencePoolerOutput as SequencePoolerOutput,
    SequencePoolingFn as SequencePoolingFn,
    SequencePoolingHeadFn as SequencePoolingHeadFn,
    pooler_for_classify as pooler_for_classify,
    pooler_for_embed as pooler_for_embed,
)
__all__ = [
    'SequencePoolerHead',
    'SequencePoolerHeadOutput',
    'ClassifierPoolerHead',
    'EmbeddingPoolerHead',
    'SequencePoolingMethod',
    'SequencePoolingMethodOutput',
    'CLSPool',
    'LastPool',
    'MeanPool',
    'get_seq_pooling_method',
    'SequencePooler',
    'SequencePoolingFn',
    'SequencePoolingHeadFn',
    'SequencePoolerOutput',
    'pooler_for_classify',
    'pooler_for_embed',
]
