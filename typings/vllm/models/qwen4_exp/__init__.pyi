# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.qwen4_exp import common as common, nvidia as nvidia
from typing import Any
from vllm.models.qwen4_exp.common.hyperconnection import (
    GatedResidual as GatedResidual,
    GroupedGemmaRMSNorm as GroupedGemmaRMSNorm,
    HyperConnectionBase as HyperConnectionBase,
    HyperConnectionConfig as HyperConnectionConfig,
)
from vllm.models.qwen4_exp.nvidia.model import (
    Qwen4ExpForCausalLM as Qwen4ExpForCausalLM,
    Qwen4ExpForConditionalGeneration as Qwen4ExpForConditionalGeneration,
)
from vllm.models.qwen4_exp.nvidia.mtp import Qwen4ExpMTP as Qwen4ExpMTP
def __getattr__(name: str) -> Any: ...
__all__ = [
    'GatedResidual',
    'GroupedGemmaRMSNorm',
    'HyperConnectionBase',
    'HyperConnectionConfig',
    'Qwen4ExpForCausalLM',
    'Qwen4ExpForConditionalGeneration',
    'Qwen4ExpMTP',
]
