# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from enum import StrEnum
from typing import Any
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
OCP_MX_BLOCK_SIZE: int
_WEIGHT_QUANT_KEY_MAP: dict[str, QuantKey]
_ACTIVATION_QUANT_KEY_MAP: dict[str, QuantKey]
OCP_MX_UNPACKED_DTYPES: set[str]
OCP_MX_DTYPES: set[str]
def ocp_mx_weight_dtype_and_rows(weight_quant: dict[str, Any] | None) -> tuple[str, int] | None: ...
class OCP_MX_Scheme(StrEnum):
    w_mxfp4 = 'w_mxfp4'
    w_mxfp4_a_mxfp4 = 'w_mxfp4_a_mxfp4'
    w_mxfp4_a_mxfp6_e3m2 = 'w_mxfp4_a_mxfp6_e3m2'
    w_mxfp4_a_mxfp6_e2m3 = 'w_mxfp4_a_mxfp6_e2m3'
    w_mxfp4_a_fp8 = 'w_mxfp4_a_fp8'
    w_mxfp6_e3m2 = 'w_mxfp6_e3m2'
    w_mxfp6_e3m2_a_mxfp6_e3m2 = 'w_mxfp6_e3m2_a_mxfp6_e3m2'
    w_mxfp6_e3m2_a_fp8 = 'w_mxfp6_e3m2_a_fp8'
    w_mxfp6_e2m3 = 'w_mxfp6_e2m3'
    w_mxfp6_e2m3_a_mxfp6_e2m3 = 'w_mxfp6_e2m3_a_mxfp6_e2m3'
    w_mxfp6_e2m3_a_fp8 = 'w_mxfp6_e2m3_a_fp8'
    @classmethod
    def from_quant_dtype(cls, input_dtype: str | None, weight_dtype: str | None) -> Any: ...
