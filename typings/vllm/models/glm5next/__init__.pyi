# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.glm5next import common as common
from vllm.models.glm5next.common.model import (
    Glm5NextForCausalLM as Glm5NextForCausalLM,
    Glm5NextForConditionalGeneration as Glm5NextForConditionalGeneration,
)
from vllm.models.glm5next.common.mtp import Glm5NextMTP as Glm5NextMTP
__all__ = ['Glm5NextForCausalLM', 'Glm5NextForConditionalGeneration', 'Glm5NextMTP']
