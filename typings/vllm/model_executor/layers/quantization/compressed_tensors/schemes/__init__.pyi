# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.quantization.compressed_tensors.schemes import (
    compressed_tensors_scheme as compressed_tensors_scheme,
    compressed_tensors_w4a4_mxfp4 as compressed_tensors_w4a4_mxfp4,
    compressed_tensors_w4a4_nvfp4 as compressed_tensors_w4a4_nvfp4,
    compressed_tensors_w4a8_fp8 as compressed_tensors_w4a8_fp8,
    compressed_tensors_w4a8_int as compressed_tensors_w4a8_int,
    compressed_tensors_w4a8_mxfp4 as compressed_tensors_w4a8_mxfp4,
    compressed_tensors_w6a8_mxfp6 as compressed_tensors_w6a8_mxfp6,
    compressed_tensors_w8a16_fp8 as compressed_tensors_w8a16_fp8,
    compressed_tensors_w8a8_fp8 as compressed_tensors_w8a8_fp8,
    compressed_tensors_w8a8_int8 as compressed_tensors_w8a8_int8,
    compressed_tensors_w8a8_mxfp8 as compressed_tensors_w8a8_mxfp8,
    compressed_tensors_wNa16 as compressed_tensors_wNa16,
    compressed_tensors_wNa4 as compressed_tensors_wNa4,
    compressed_tensors_wNa8 as compressed_tensors_wNa8,
    compressed_tensors_wNa8o8 as compressed_tensors_wNa8o8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_scheme import (
    CompressedTensorsScheme as CompressedTensorsScheme,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a4_mxfp4 import (
    CompressedTensorsW4A4Mxfp4 as CompressedTensorsW4A4Mxfp4,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a4_nvfp4 import (
    CompressedTensorsW4A4Fp4 as CompressedTensorsW4A4Fp4,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a8_fp8 import (
    CompressedTensorsW4A8Fp8 as CompressedTensorsW4A8Fp8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a8_int import (
    CompressedTensorsW4A8Int as CompressedTensorsW4A8Int,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w4a8_mxfp4 import (
    CompressedTensorsW4A8Mxfp4 as CompressedTensorsW4A8Mxfp4,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w6a8_mxfp6 import (
    CompressedTensorsW6A8Mxfp6 as CompressedTensorsW6A8Mxfp6,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w8a8_fp8 import (
    CompressedTensorsW8A8Fp8 as CompressedTensorsW8A8Fp8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w8a8_int8 import (
    CompressedTensorsW8A8Int8 as CompressedTensorsW8A8Int8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w8a8_mxfp8 import (
    CompressedTensorsW8A8Mxfp8 as CompressedTensorsW8A8Mxfp8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_w8a16_fp8 import (
    CompressedTensorsW8A16Fp8 as CompressedTensorsW8A16Fp8,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_wNa4 import (
    CompressedTensorsWNA4Int as CompressedTensorsWNA4Int,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_wNa8 import (
    CompressedTensorsWNA8Int as CompressedTensorsWNA8Int,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_wNa8o8 import (
    CompressedTensorsWNA8O8Int as CompressedTensorsWNA8O8Int,
)
from vllm.model_executor.layers.quantization.compressed_tensors.schemes.compressed_tensors_wNa16 import (
    CompressedTensorsWNA16 as CompressedTensorsWNA16,
)
__all__ = [
    'CompressedTensorsScheme',
    'CompressedTensorsWNA16',
    'CompressedTensorsWNA8O8Int',
    'CompressedTensorsW8A16Fp8',
    'CompressedTensorsW8A8Int8',
    'CompressedTensorsW8A8Fp8',
    'CompressedTensorsW4A4Mxfp4',
    'CompressedTensorsW4A8Mxfp4',
    'CompressedTensorsW4A4Fp4',
    'CompressedTensorsW4A8Int',
    'CompressedTensorsW4A8Fp8',
    'CompressedTensorsW6A8Mxfp6',
    'CompressedTensorsW8A8Mxfp8',
    'CompressedTensorsWNA4Int',
    'CompressedTensorsWNA8Int',
]
