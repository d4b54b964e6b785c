# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.inkling2 import nvidia as nvidia
from typing import Any
from vllm.models.inkling2.nvidia.dspark import Inkling2DSparkModel as Inkling2DSparkModel
from vllm.models.inkling2.nvidia.loop import (
    Inkling2LoopForConditionalGeneration as Inkling2LoopForConditionalGeneration,
)
from vllm.models.inkling2.nvidia.model import (
    Inkling2ForConditionalGeneration as Inkling2ForConditionalGeneration,
)
def __getattr__(name: str) -> Any: ...
__all__ = [
    'Inkling2DSparkModel',
    'Inkling2ForConditionalGeneration',
    'Inkling2LoopForConditionalGeneration',
]
