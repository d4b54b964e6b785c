# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.quark.schemes import (
    quark_nvfp4 as quark_nvfp4,
    quark_ocp_mx as quark_ocp_mx,
    quark_scheme as quark_scheme,
    quark_w4a16_int4 as quark_w4a16_int4,
    quark_w4a8_mxfp4_fp8 as quark_w4a8_mxfp4_fp8,
    quark_w8a8_fp8 as quark_w8a8_fp8,
    quark_w8a8_int8 as quark_w8a8_int8,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_nvfp4 import (
    QuarkNVFP4 as QuarkNVFP4,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_ocp_mx import (
    QuarkOCP_MX as QuarkOCP_MX,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_scheme import (
    QuarkScheme as QuarkScheme,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_w4a8_mxfp4_fp8 import (
    QuarkW4A8_MXFP4_FP8 as QuarkW4A8_MXFP4_FP8,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_w4a16_int4 import (
    QuarkW4A16Int4 as QuarkW4A16Int4,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_w8a8_fp8 import (
    QuarkW8A8Fp8 as QuarkW8A8Fp8,
    QuarkW8A8Fp8PerBlock as QuarkW8A8Fp8PerBlock,
)
from vllm.model_executor.layers.quantization.quark.schemes.quark_w8a8_int8 import (
    QuarkW8A8Int8 as QuarkW8A8Int8,
)
__all__ = [
    'QuarkScheme',
    'QuarkW8A8Fp8',
    'QuarkW8A8Fp8PerBlock',
    'QuarkW8A8Int8',
    'QuarkOCP_MX',
    'QuarkW4A16Int4',
    'QuarkW4A8_MXFP4_FP8',
    'QuarkNVFP4',
]
