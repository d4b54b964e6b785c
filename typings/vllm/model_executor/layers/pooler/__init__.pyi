# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.pooler import (
    abstract as abstract,
    common as common,
    special as special,
)
from vllm.model_executor.layers.pooler.abstract import *
from vllm.model_executor.layers.pooler.common import *
from vllm.model_executor.layers.pooler.special import *
