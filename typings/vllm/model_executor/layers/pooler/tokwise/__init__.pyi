# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.pooler.tokwise import (
    heads as heads,
    methods as methods,
    poolers as poolers,
)
from vllm.model_executor.layers.pooler.tokwise.heads import (
    TokenClassifierPoolerHead as TokenClassifierPoolerHead,
    TokenEmbeddingPoolerHead as TokenEmbeddingPoolerHead,
    TokenPoolerHead as TokenPoolerHead,
    TokenPoolerHeadOutputItem as TokenPoolerHeadOutputItem,
)
from vllm.model_executor.layers.pooler.tokwise.methods import (
    AllPool as AllPool,
    StepPool as StepPool,
    TokenPoolingMethod as TokenPoolingMethod,
    TokenPoolingMethodOutputItem as TokenPoolingMethodOutputItem,
    get_tok_pooling_method as get_tok_pooling_method,
)
from vllm.model_executor.layers.pooler.tokwise.poolers import (
    TokenPooler as TokenPooler,
    TokenPoolerOutput as TokenPoolerOutput,
    TokenPoolingFn as TokenPoolingFn,
    TokenPoolingHeadFn as TokenPoolingHeadFn,
    pooler_for_token_classify as pooler_for_token_classify,
    pooler_for_token_embed as pooler_for_token_embed,
)
__all__ = [
    'TokenPoolerHead',
    'TokenPoolerHeadOutputItem',
    'TokenClassifierPoolerHead',
    'TokenEmbeddingPoolerHead',
    'TokenPoolingMethod',
    'TokenPoolingMethodOutputItem',
    'AllPool',
    'StepPool',
    'get_tok_pooling_method',
    'TokenPooler',
    'TokenPoolerOutput',
    'TokenPoolingFn',
    'TokenPoolingHeadFn',
    'pooler_for_token_classify',
    'pooler_for_token_embed',
]
