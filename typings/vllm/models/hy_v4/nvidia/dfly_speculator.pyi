# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.models.hy_v4.common.dfly_speculator import HYV4DFlySpeculator as _HYV4DFlySpeculator
from vllm.models.hy_v4.nvidia.attention import HYV4MLAAttention
from vllm.models.hy_v4.nvidia.dfly import HYV4DFlyForCausalLM
class HYV4DFlySpeculator(_HYV4DFlySpeculator):
    draft_model_cls = HYV4DFlyForCausalLM
    attention_cls = HYV4MLAAttention
