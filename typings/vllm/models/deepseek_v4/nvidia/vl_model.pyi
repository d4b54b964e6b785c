# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.models.utils import WeightsMapper
from vllm.models.deepseek_v4.common.vl_model import (
    DeepseekV4ForConditionalGeneration as DeepseekV4ForConditionalGeneration,
)
def _make_deepseek_v4_vl_weights_mapper(
    expert_dtype: str,
    image_enabled: bool,
) -> WeightsMapper: ...
__all__ = ['DeepseekV4ForConditionalGeneration']
