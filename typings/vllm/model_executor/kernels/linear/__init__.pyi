# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear import (
    base as base,
    mixed_precision as mixed_precision,
    mxfp4 as mxfp4,
    mxfp6 as mxfp6,
    mxfp8 as mxfp8,
    nvfp4 as nvfp4,
    requantization_source as requantization_source,
    scaled_mm as scaled_mm,
)
from typing import Literal
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.envs as _imported_envs
envs = _imported_envs
from vllm.logger import init_logger as init_logger
from vllm.model_executor.kernels.linear.base import (
    LinearKernel as LinearKernel,
    LinearKernelOracle as LinearKernelOracle,
    MMLinearKernel as MMLinearKernel,
    MMLinearLayerConfig as MMLinearLayerConfig,
)
from vllm.model_executor.kernels.linear.mixed_precision import (
    MPLinearKernel as MPLinearKernel,
    MPLinearLayerConfig as MPLinearLayerConfig,
)
from vllm.model_executor.kernels.linear.mixed_precision.conch import (
    ConchLinearKernel as ConchLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.cpu import (
    CPUWNA16LinearKernel as CPUWNA16LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.cutlass import (
    CutlassW4A8LinearKernel as CutlassW4A8LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.dynamic_4bit import (
    Dynamic4bitLinearKernel as Dynamic4bitLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.exllama import (
    ExllamaLinearKernel as ExllamaLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.humming import (
    HummingLinearKernel as HummingLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.machete import (
    MacheteLinearKernel as MacheteLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.marlin import (
    MarlinLinearKernel as MarlinLinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.rdna3_w4a16 import (
    RDNA3W4A16LinearKernel as RDNA3W4A16LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.rdna_hybrid_w4a16 import (
    RDNAHybridW4A16LinearKernel as RDNAHybridW4A16LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.triton_w4a16 import (
    TritonW4A16LinearKernel as TritonW4A16LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.xpu import (
    XPUW4A8IntLinearKernel as XPUW4A8IntLinearKernel,
    XPUwNa16LinearKernel as XPUwNa16LinearKernel,
)
from vllm.model_executor.kernels.linear.mixed_precision.zentorch import (
    ZentorchWNA16LinearKernel as ZentorchWNA16LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4 import (
    MxFp4LinearKernel as MxFp4LinearKernel,
    MxFp4LinearLayerConfig as MxFp4LinearLayerConfig,
)
from vllm.model_executor.kernels.linear.mxfp4.aiter import (
    AiterMxfp4LinearKernel as AiterMxfp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.b12x import (
    B12xMxFp4LinearKernel as B12xMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.emulation import (
    EmulationMxfp4LinearKernel as EmulationMxfp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.flashinfer import (
    FlashInferMxFp4LinearKernel as FlashInferMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.humming import (
    HummingMxFp4LinearKernel as HummingMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.marlin import (
    MarlinMxFp4LinearKernel as MarlinMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.pytorch import (
    TorchMxFp4LinearKernel as TorchMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.rdna3_hip import (
    Rdna3W4A8MxFp4LinearKernel as Rdna3W4A8MxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp4.xpu import (
    XPUMxFp4LinearKernel as XPUMxFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp6 import (
    MxFp6LinearKernel as MxFp6LinearKernel,
    MxFp6LinearLayerConfig as MxFp6LinearLayerConfig,
)
from vllm.model_executor.kernels.linear.mxfp6.emulation import (
    EmulationMxfp6LinearKernel as EmulationMxfp6LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp6.humming import (
    HummingMxFp6LinearKernel as HummingMxFp6LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8 import (
    Mxfp8LinearKernel as Mxfp8LinearKernel,
    Mxfp8LinearLayerConfig as Mxfp8LinearLayerConfig,
)
from vllm.model_executor.kernels.linear.mxfp8.aiter import (
    AiterFlyDSLMxfp8LinearKernel as AiterFlyDSLMxfp8LinearKernel,
    AiterTritonMxfp8LinearKernel as AiterTritonMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.b12x import (
    B12xMxfp8LinearKernel as B12xMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.deep_gemm import (
    DeepGemmMxfp8BmmLinearKernel as DeepGemmMxfp8BmmLinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.emulation import (
    EmulationMxfp8LinearKernel as EmulationMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.flashinfer import (
    FlashInferCutedslMxfp8LinearKernel as FlashInferCutedslMxfp8LinearKernel,
    FlashInferCutlassMxfp8LinearKernel as FlashInferCutlassMxfp8LinearKernel,
    FlashInferTrtllmMxfp8LinearKernel as FlashInferTrtllmMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.humming import (
    HummingMxfp8LinearKernel as HummingMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.marlin import (
    MarlinMxfp8LinearKernel as MarlinMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.pytorch import (
    TorchMxFp8LinearKernel as TorchMxFp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.rocm_native import (
    RocmDotScaledMxfp8LinearKernel as RocmDotScaledMxfp8LinearKernel,
)
from vllm.model_executor.kernels.linear.mxfp8.xpu import (
    XPUMxFp8LinearKernel as XPUMxFp8LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4 import (
    NvFp4LinearKernel as NvFp4LinearKernel,
    NvFp4LinearLayerConfig as NvFp4LinearLayerConfig,
)
from vllm.model_executor.kernels.linear.nvfp4.b12x import (
    B12xNvFp4LinearKernel as B12xNvFp4LinearKernel,
    B12xNvFp4W4A16LinearKernel as B12xNvFp4W4A16LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.cutlass import (
    CutlassNvFp4LinearKernel as CutlassNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.emulation import (
    EmulationNvFp4LinearKernel as EmulationNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.fbgemm import (
    FbgemmNvFp4LinearKernel as FbgemmNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.flashinfer import (
    FlashInferB12xNvFp4LinearKernel as FlashInferB12xNvFp4LinearKernel,
    FlashInferCudnnNvFp4LinearKernel as FlashInferCudnnNvFp4LinearKernel,
    FlashInferCuteDslNvFp4LinearKernel as FlashInferCuteDslNvFp4LinearKernel,
    FlashInferCuteDslNvFp4W4A16LinearKernel as FlashInferCuteDslNvFp4W4A16LinearKernel,
    FlashInferCutlassNvFp4LinearKernel as FlashInferCutlassNvFp4LinearKernel,
    FlashInferTrtllmNvFp4LinearKernel as FlashInferTrtllmNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.humming import (
    HummingHadamardNvFp4LinearKernel as HummingHadamardNvFp4LinearKernel,
    HummingNvFp4LinearKernel as HummingNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.marlin import (
    MarlinNvFp4LinearKernel as MarlinNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.nvfp4.pytorch import (
    TorchNvFp4LinearKernel as TorchNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.requantization_source import (
    FakeFp8LinearKernel as FakeFp8LinearKernel,
    FakeInt8LinearKernel as FakeInt8LinearKernel,
    FakeMxFp4LinearKernel as FakeMxFp4LinearKernel,
    FakeMxFp6LinearKernel as FakeMxFp6LinearKernel,
    FakeMxFp8LinearKernel as FakeMxFp8LinearKernel,
    FakeNvFp4LinearKernel as FakeNvFp4LinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm import (
    Fp8BlockScaledMMLinearKernel as Fp8BlockScaledMMLinearKernel,
    FP8ScaledMMLinearKernel as FP8ScaledMMLinearKernel,
    FP8ScaledMMLinearLayerConfig as FP8ScaledMMLinearLayerConfig,
    Int8ScaledMMLinearKernel as Int8ScaledMMLinearKernel,
    Int8ScaledMMLinearLayerConfig as Int8ScaledMMLinearLayerConfig,
    ScaledMMLinearKernel as ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.aiter import (
    AiterFp8BlockScaledMMKernel as AiterFp8BlockScaledMMKernel,
    AiterHipbMMPerTokenFp8ScaledMMLinearKernel as AiterHipbMMPerTokenFp8ScaledMMLinearKernel,
    AiterInt8ScaledMMLinearKernel as AiterInt8ScaledMMLinearKernel,
    AiterPerTokenFp8ScaledMMLinearKernel as AiterPerTokenFp8ScaledMMLinearKernel,
    AiterPreshuffledPerTokenFp8ScaledMMLinearKernel as AiterPreshuffledPerTokenFp8ScaledMMLinearKernel,
    AiterTritonPerTensorFp8ScaledMMLinearKernel as AiterTritonPerTensorFp8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.b12x import (
    B12xFp8BlockScaledMMKernel as B12xFp8BlockScaledMMKernel,
    B12xTensorFP8ScaledMMLinearKernel as B12xTensorFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.cpu import (
    CPUFp8BlockScaledMMKernel as CPUFp8BlockScaledMMKernel,
    CPUFp8ChannelWiseScaledMMLinearKernel as CPUFp8ChannelWiseScaledMMLinearKernel,
    CPUFp8PerTensorScaledMMLinearKernel as CPUFp8PerTensorScaledMMLinearKernel,
    CPUFp8W8A8BlockScaledMMKernel as CPUFp8W8A8BlockScaledMMKernel,
    CPUFP8W8A8ScaledMMLinearKernel as CPUFP8W8A8ScaledMMLinearKernel,
    CPUInt8ScaledMMLinearKernel as CPUInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.cutlass import (
    CutlassFp8BlockScaledMMKernel as CutlassFp8BlockScaledMMKernel,
    CutlassFP8ScaledMMLinearKernel as CutlassFP8ScaledMMLinearKernel,
    CutlassInt8ScaledMMLinearKernel as CutlassInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.deep_gemm import (
    DeepGemmFp8BlockScaledMMKernel as DeepGemmFp8BlockScaledMMKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.flashinfer import (
    FlashInferFp8DeepGEMMDynamicBlockScaledKernel as FlashInferFp8DeepGEMMDynamicBlockScaledKernel,
    FlashInferFP8ScaledMMLinearKernel as FlashInferFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.humming import (
    HummingFP8ScaledMMLinearKernel as HummingFP8ScaledMMLinearKernel,
    HummingInt8ScaledMMLinearKernel as HummingInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.marlin import (
    MarlinFP8ScaledMMLinearKernel as MarlinFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.pytorch import (
    BlockWiseTorchFP8ScaledMMLinearKernel as BlockWiseTorchFP8ScaledMMLinearKernel,
    ChannelWiseTorchFP8ScaledMMLinearKernel as ChannelWiseTorchFP8ScaledMMLinearKernel,
    PerTensorTorchFP8ScaledMMLinearKernel as PerTensorTorchFP8ScaledMMLinearKernel,
    RowWiseTorchFP8ScaledMMLinearKernel as RowWiseTorchFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.rocm import (
    ROCmFP8ScaledMMLinearKernel as ROCmFP8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.triton import (
    TritonFp8BlockScaledMMKernel as TritonFp8BlockScaledMMKernel,
    TritonFP8ScaledMMLinearKernel as TritonFP8ScaledMMLinearKernel,
    TritonInt8ScaledMMLinearKernel as TritonInt8ScaledMMLinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.xpu import (
    XPUFp8BlockScaledMMKernel as XPUFp8BlockScaledMMKernel,
    XPUW8A8FP8LinearKernel as XPUW8A8FP8LinearKernel,
    XPUW8A16FP8LinearKernel as XPUW8A16FP8LinearKernel,
)
from vllm.model_executor.kernels.linear.scaled_mm.zentorch import (
    ZentorchInt8ScaledMMLinearKernel as ZentorchInt8ScaledMMLinearKernel,
)
from vllm.model_executor.layers.quantization.utils.humming import (
    prefers_humming as prefers_humming,
    prioritize_humming as prioritize_humming,
)
from vllm.model_executor.layers.quantization.utils.quant_utils import (
    QuantKey as QuantKey,
    check_activation_quant_fallback as check_activation_quant_fallback,
    kInt8DynamicTokenAsym as kInt8DynamicTokenAsym,
    kInt8DynamicTokenSym as kInt8DynamicTokenSym,
    kInt8StaticTensorAsym as kInt8StaticTensorAsym,
    kInt8StaticTensorSym as kInt8StaticTensorSym,
    kMxfp4Static as kMxfp4Static,
    kMxfp8Dynamic as kMxfp8Dynamic,
    kMxfp8Static as kMxfp8Static,
    kNvfp4Dynamic as kNvfp4Dynamic,
)
from vllm.platforms import PlatformEnum as PlatformEnum, current_platform as current_platform
logger: _VllmLogger
def _get_linear_backend(*, quantization: str) -> str: ...
def _batch_invariant_fp8_kernel(kernel: Any, config: Any, quantization: str) -> Any: ...
_LINEAR_BACKEND_KERNEL_MAP: dict[str, set[type[LinearKernel]]]
def _filter_kernels_by_backend(backend: str, kernels: list[type]) -> list[type]: ...
def _resolve_backend_kernels(
    kernels: list[type],
    layer_desc: str,
    *,
    quantization: str,
    compute_capability: int | None = None,
) -> list[type]: ...
_POSSIBLE_INT8_KERNELS: dict[PlatformEnum, list[type[Int8ScaledMMLinearKernel]]]
_POSSIBLE_FP8_KERNELS: dict[PlatformEnum, list[type[FP8ScaledMMLinearKernel]]]
_POSSIBLE_FP8_BLOCK_KERNELS: dict[PlatformEnum, list[type[Fp8BlockScaledMMLinearKernel | FP8ScaledMMLinearKernel]]]
_POSSIBLE_WFP8A16_KERNELS: dict[PlatformEnum, list[type[FP8ScaledMMLinearKernel]]]
_POSSIBLE_KERNELS: dict[PlatformEnum, list[type[MPLinearKernel]]]
_POSSIBLE_MXFP8_KERNELS: dict[PlatformEnum, list[type[Mxfp8LinearKernel]]]
_POSSIBLE_NVFP4_KERNELS: dict[PlatformEnum, list[type[NvFp4LinearKernel]]]
_POSSIBLE_MXFP6_KERNELS: dict[PlatformEnum, list[type[MxFp6LinearKernel]]]
_POSSIBLE_MXFP4_KERNELS: dict[PlatformEnum, list[type[MxFp4LinearKernel]]]
_KernelT = TypeVar('_KernelT', bound=ScaledMMLinearKernel | MMLinearKernel)
_LinearKernelT = TypeVar('_LinearKernelT', bound=LinearKernel)
_KernelConfigT = TypeVar('_KernelConfigT', bound=MMLinearLayerConfig)
def _check_activation_fallback(
    kernel: type[LinearKernel],
    activation_quant_key: QuantKey | None,
) -> str | None: ...
def _quant_scheme_check(
    weight_key: QuantKey,
    activation_key: QuantKey | None,
) -> Callable[[type[MxFp4LinearKernel | Mxfp8LinearKernel]], str | None]: ...
def _first_usable_kernel(
    kernels: list[type[_LinearKernelT]],
    config: Any,
    activation_quant_key: QuantKey | None,
    extra_check: Callable[[type[_LinearKernelT]], str | None] | None = None,
) -> tuple[type[_LinearKernelT] | None, list[str]]: ...
def _int8_activation_quant_key(config: Int8ScaledMMLinearLayerConfig) -> QuantKey: ...
def is_supported_and_can_implement_kernel(
    kernel: type[_KernelT],
    config: _KernelConfigT,
    compute_capability: int | None,
) -> tuple[bool, str]: ...
def choose_scaled_mm_linear_kernel(
    config: _KernelConfigT,
    possible_kernels: dict[PlatformEnum, list[type[_KernelT]]],
    compute_capability: int | None = None,
    force_kernel: type[_KernelT] | None = None,
    *,
    quantization: str,
    activation_quant_key: QuantKey | None = None,
) -> type[_KernelT]: ...
def init_fp8_linear_kernel(
    activation_quant_key: QuantKey,
    weight_quant_key: QuantKey,
    input_dtype: torch.dtype,
    out_dtype: torch.dtype,
    weight_shape: tuple[int, int],
    force_kernel: type[FP8ScaledMMLinearKernel] | None = None,
    module_name: str | None = None,
) -> FP8ScaledMMLinearKernel | Fp8BlockScaledMMLinearKernel: ...
def fp8_scaled_mm_is_batch_invariant(
    kernel: FP8ScaledMMLinearKernel | Fp8BlockScaledMMLinearKernel,
) -> bool: ...
def init_int8_linear_kernel(
    is_channelwise: bool,
    is_static_input_scheme: bool,
    input_symmetric: bool,
    module_name: str,
    is_fused_module: bool = False,
) -> Int8ScaledMMLinearKernel: ...
def choose_mp_linear_kernel(
    config: MPLinearLayerConfig,
    compute_capability: int | None = None,
) -> type[MPLinearKernel]: ...
def init_mxfp8_linear_kernel(
    *,
    weight_shape: tuple[int, int],
    bmm_batch_size: int | None = None,
    activation_quant_key: QuantKey | None = ...,
) -> Mxfp8LinearKernel: ...
def _user_linear_activation_override() -> QuantKey | None: ...
def _user_linear_activation_override_is_set() -> bool: ...
def _resolve_linear_activation_key(model_activation_key: QuantKey | None) -> QuantKey | None: ...
def init_mxfp4_linear_kernel(activation_quant_key: QuantKey | None = None) -> MxFp4LinearKernel: ...
def init_mxfp6_linear_kernel(
    weight_quant_key: QuantKey,
    activation_quant_key: QuantKey | None = None,
) -> MxFp6LinearKernel: ...
def init_wfp8_a16_linear_kernel(
    weight_quant_key: QuantKey,
    activation_quant_key: QuantKey,
    weight_shape: tuple[int, int],
    input_dtype: torch.dtype,
    out_dtype: torch.dtype,
    force_kernel: type[FP8ScaledMMLinearKernel] | None = None,
    module_name: str | None = None,
) -> FP8ScaledMMLinearKernel: ...
def init_nvfp4_linear_kernel(
    use_a16: bool = False,
    act_dtype: torch.dtype | None = None,
) -> NvFp4LinearKernel: ...
def register_linear_kernel(
    kernel_class: type,
    platform: PlatformEnum,
    kernel_type: Literal['mp', 'int8', 'fp8', 'fp8_block', 'mxfp8', 'nvfp4', 'mxfp4', 'mxfp6'] = 'mp',
) -> None: ...
__all__ = [
    'LinearKernel',
    'HummingHadamardNvFp4LinearKernel',
    'fp8_scaled_mm_is_batch_invariant',
    'init_fp8_linear_kernel',
    'init_int8_linear_kernel',
    'init_nvfp4_linear_kernel',
    'choose_mp_linear_kernel',
    'register_linear_kernel',
    'init_wfp8_a16_linear_kernel',
    'FP8ScaledMMLinearKernel',
    'Int8ScaledMMLinearKernel',
    'ScaledMMLinearKernel',
    'FP8ScaledMMLinearLayerConfig',
    'Int8ScaledMMLinearLayerConfig',
    'ScaledMMLinearLayerConfig',
    'AiterHipbMMPerTokenFp8ScaledMMLinearKernel',
    'AiterPreshuffledPerTokenFp8ScaledMMLinearKernel',
    'AiterPerTokenFp8ScaledMMLinearKernel',
    'AiterTritonPerTensorFp8ScaledMMLinearKernel',
    'NvFp4LinearKernel',
    'NvFp4LinearLayerConfig',
    'AiterInt8ScaledMMLinearKernel',
    'CPUInt8ScaledMMLinearKernel',
    'CutlassFP8ScaledMMLinearKernel',
    'CutlassInt8ScaledMMLinearKernel',
    'FlashInferFP8ScaledMMLinearKernel',
    'ChannelWiseTorchFP8ScaledMMLinearKernel',
    'PerTensorTorchFP8ScaledMMLinearKernel',
    'RowWiseTorchFP8ScaledMMLinearKernel',
    'ROCmFP8ScaledMMLinearKernel',
    'TritonInt8ScaledMMLinearKernel',
    'ZentorchInt8ScaledMMLinearKernel',
    'ZentorchWNA16LinearKernel',
    'MPLinearKernel',
    'MPLinearLayerConfig',
    'ConchLinearKernel',
    'CPUWNA16LinearKernel',
    'CutlassW4A8LinearKernel',
    'Dynamic4bitLinearKernel',
    'ExllamaLinearKernel',
    'RDNAHybridW4A16LinearKernel',
    'MacheteLinearKernel',
    'MarlinLinearKernel',
    'TritonW4A16LinearKernel',
    'XPUW4A8IntLinearKernel',
    'XPUwNa16LinearKernel',
    'init_mxfp8_linear_kernel',
    'Mxfp8LinearKernel',
    'Mxfp8LinearLayerConfig',
    'B12xMxfp8LinearKernel',
    'B12xMxFp4LinearKernel',
    'B12xNvFp4LinearKernel',
    'B12xNvFp4W4A16LinearKernel',
    'init_mxfp4_linear_kernel',
    'MxFp4LinearKernel',
    'MxFp4LinearLayerConfig',
    'MxFp6LinearKernel',
    'MxFp6LinearLayerConfig',
    'init_mxfp6_linear_kernel',
    'EmulationMxfp6LinearKernel',
    'HummingMxFp6LinearKernel',
    'AiterMxfp4LinearKernel',
    'EmulationMxfp4LinearKernel',
    'FlashInferMxFp4LinearKernel',
    'MarlinMxFp4LinearKernel',
    'Rdna3W4A8MxFp4LinearKernel',
    'FlashInferCutedslMxfp8LinearKernel',
    'FlashInferCutlassMxfp8LinearKernel',
    'FlashInferTrtllmMxfp8LinearKernel',
    'MarlinMxfp8LinearKernel',
    'XPUMxFp8LinearKernel',
    'TorchMxFp8LinearKernel',
    'EmulationMxfp8LinearKernel',
    'CutlassNvFp4LinearKernel',
    'EmulationNvFp4LinearKernel',
    'FbgemmNvFp4LinearKernel',
    'FlashInferCuteDslNvFp4LinearKernel',
    'FlashInferCuteDslNvFp4W4A16LinearKernel',
    'FlashInferB12xNvFp4LinearKernel',
    'FlashInferCutlassNvFp4LinearKernel',
    'FlashInferTrtllmNvFp4LinearKernel',
    'FlashInferCudnnNvFp4LinearKernel',
    'MarlinNvFp4LinearKernel',
    'TorchNvFp4LinearKernel',
    '_KernelT',
    'DeepGemmFp8BlockScaledMMKernel',
    'FlashInferFp8DeepGEMMDynamicBlockScaledKernel',
    'B12xFp8BlockScaledMMKernel',
    'B12xTensorFP8ScaledMMLinearKernel',
]
