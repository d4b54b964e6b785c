# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.scaled_mm import (
    BlockScaledMMLinearKernel as BlockScaledMMLinearKernel,
    aiter as aiter,
    cpu as cpu,
    cutlass as cutlass,
    flashinfer as flashinfer,
    marlin as marlin,
    pytorch as pytorch,
    rocm as rocm,
    triton as triton,
    xpu as xpu,
    zentorch as zentorch,
)
from vllm.model_executor.kernels.linear.scaled_mm.aiter import (
    AiterInt8ScaledMMLinearKernel as AiterInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.BlockScaledMMLinearKernel import (
    Fp8BlockScaledMMLinearKernel as Fp8BlockScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.cpu import (
    CPUFp8BlockScaledMMKernel as CPUFp8BlockScaledMMKernel,
    CPUFp8PerTensorScaledMMLinearKernel as CPUFp8PerTensorScaledMMLinearKernel,
    CPUFP8W8A8ScaledMMLinearKernel as CPUFP8W8A8ScaledMMLinearKernel,
    CPUInt8ScaledMMLinearKernel as CPUInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.cutlass import (
    CutlassFP8ScaledMMLinearKernel as CutlassFP8ScaledMMLinearKernel,
    CutlassInt8ScaledMMLinearKernel as CutlassInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.flashinfer import (
    FlashInferFP8ScaledMMLinearKernel as FlashInferFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.marlin import (
    MarlinFP8ScaledMMLinearKernel as MarlinFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.pytorch import (
    ChannelWiseTorchFP8ScaledMMLinearKernel as ChannelWiseTorchFP8ScaledMMLinearKernel,
    PerTensorTorchFP8ScaledMMLinearKernel as PerTensorTorchFP8ScaledMMLinearKernel,
    RowWiseTorchFP8ScaledMMLinearKernel as RowWiseTorchFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.rocm import (
    ROCmFP8ScaledMMLinearKernel as ROCmFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.ScaledMMLinearKernel import (
    FP8ScaledMMLinearKernel as FP8ScaledMMLinearKernel,
    FP8ScaledMMLinearLayerConfig as FP8ScaledMMLinearLayerConfig,
    Int8ScaledMMLinearKernel as Int8ScaledMMLinearKernel,
    Int8ScaledMMLinearLayerConfig as Int8ScaledMMLinearLayerConfig,
    ScaledMMLinearKernel as ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.triton import (
    TritonFP8ScaledMMLinearKernel as TritonFP8ScaledMMLinearKernel,
    TritonInt8ScaledMMLinearKernel as TritonInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.xpu import (
    XPUFp8BlockScaledMMKernel as XPUFp8BlockScaledMMKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.zentorch import (
    ZentorchInt8ScaledMMLinearKernel as ZentorchInt8ScaledMMLinearKernel,
)
__all__ = [
    'FP8ScaledMMLinearKernel',
    'FP8ScaledMMLinearLayerConfig',
    'Int8ScaledMMLinearKernel',
    'Int8ScaledMMLinearLayerConfig',
    'ScaledMMLinearKernel',
    'ScaledMMLinearLayerConfig',
    'AiterInt8ScaledMMLinearKernel',
    'CPUInt8ScaledMMLinearKernel',
    'CutlassFP8ScaledMMLinearKernel',
    'CutlassInt8ScaledMMLinearKernel',
    'FlashInferFP8ScaledMMLinearKernel',
    'MarlinFP8ScaledMMLinearKernel',
    'ChannelWiseTorchFP8ScaledMMLinearKernel',
    'PerTensorTorchFP8ScaledMMLinearKernel',
    'RowWiseTorchFP8ScaledMMLinearKernel',
    'ROCmFP8ScaledMMLinearKernel',
    'TritonFP8ScaledMMLinearKernel',
    'TritonInt8ScaledMMLinearKernel',
    'ZentorchInt8ScaledMMLinearKernel',
    'Fp8BlockScaledMMLinearKernel',
    'CPUFp8BlockScaledMMKernel',
    'CPUFp8PerTensorScaledMMLinearKernel',
    'CPUFP8W8A8ScaledMMLinearKernel',
    'XPUFp8BlockScaledMMKernel',
]
