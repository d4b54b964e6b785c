# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.muse_spark import nvidia as nvidia
from typing import Any
from vllm.platforms import current_platform as current_platform
from vllm.models.muse_spark.nvidia.dspark import (
    MuseSparkDSparkForCausalLM as MuseSparkDSparkForCausalLM,
)
from vllm.models.muse_spark.nvidia.model import MuseSparkForCausalLM as MuseSparkForCausalLM
from vllm.models.muse_spark.nvidia.multimodal import (
    MuseSparkForConditionalGeneration as MuseSparkForConditionalGeneration,
)
_MODULES: dict[str, str]
def __getattr__(name: str) -> Any: ...
__all__ = [
    'MuseSparkForCausalLM',
    'MuseSparkForConditionalGeneration',
    'MuseSparkDSparkForCausalLM',
]
