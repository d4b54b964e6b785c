# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.qwen4_exp.common import hyperconnection as hyperconnection
from vllm.models.qwen4_exp.common.hyperconnection import (
    GatedResidual as GatedResidual,
    GroupedGemmaRMSNorm as GroupedGemmaRMSNorm,
    HyperConnectionBase as HyperConnectionBase,
    HyperConnectionConfig as HyperConnectionConfig,
)
__all__ = ['GatedResidual', 'GroupedGemmaRMSNorm', 'HyperConnectionBase', 'HyperConnectionConfig']
