# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.logger import _VllmLogger
from enum import Enum
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.config.kernel import MoEBackend
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.oracle.base import MoEKernelOracle
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
class NvFp4MoeBackend(Enum):
    B12X = 'B12X'
    FLASHINFER_TRTLLM = 'FLASHINFER_TRTLLM'
    FLASHINFER_CUTLASS = 'FLASHINFER_CUTLASS'
    FLASHINFER_CUTEDSL = 'FLASHINFER_CUTEDSL'
    FLASHINFER_CUTEDSL_BATCHED = 'FLASHINFER_CUTEDSL_BATCHED'
    FLASHINFER_B12X = 'FLASHINFER_B12X'
    VLLM_CUTLASS = 'VLLM_CUTLASS'
    MARLIN = 'MARLIN'
    HUMMING = 'HUMMING'
    EMULATION = 'EMULATION'
    FLASHINFER_MOE_EP_CUTEDSL = 'FLASHINFER_MOE_EP_CUTEDSL'
    NONE = 'NONE'
PER_TOKEN_NVFP4_MOE_BACKENDS: frozenset[NvFp4MoeBackend]
FLASHINFER_NVFP4_MOE_BACKENDS: list[NvFp4MoeBackend]
def is_global_sf_supported_for_nvfp4_backend(backend: NvFp4MoeBackend) -> bool: ...
def backend_to_kernel_cls(backend: NvFp4MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def map_nvfp4_backend(runner_backend: MoEBackend) -> NvFp4MoeBackend: ...
def _use_a16(backend: NvFp4MoeBackend, checkpoint_uses_a16: bool) -> bool: ...
class NvFp4MoEKernelOracle(MoEKernelOracle[NvFp4MoeBackend]):
    name: ClassVar[str] = ...
    placeholder_backend: NvFp4MoeBackend = ...
    def backend_to_kernel_cls(self, backend: NvFp4MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def nvfp4_backend_supports_csf_scales(
    backend: NvFp4MoeBackend,
    config: FusedMoEConfig,
    use_a16: bool,
) -> bool: ...
def select_nvfp4_moe_backend(
    config: FusedMoEConfig,
    weight_key: QuantKey | None,
    activation_key: QuantKey | None,
) -> tuple[NvFp4MoeBackend, type[mk.FusedMoEExperts]]: ...
def convert_to_nvfp4_moe_kernel_format(
    nvfp4_backend: NvFp4MoeBackend,
    layer: RoutedExperts,
    w13: torch.Tensor,
    w13_scale: torch.Tensor,
    w13_scale_2: torch.Tensor,
    a13_scale: torch.Tensor | None,
    w2: torch.Tensor,
    w2_scale: torch.Tensor,
    w2_scale_2: torch.Tensor,
    a2_scale: torch.Tensor | None,
    is_act_and_mul: bool,
    use_a16: bool = False,
    trtllm_hidden_alignment: int = 256,
    csf_scales: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def make_nvfp4_moe_quant_config(
    backend: NvFp4MoeBackend,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    w13_scale_2: torch.Tensor,
    w2_scale_2: torch.Tensor,
    a13_scale: torch.Tensor,
    a2_scale: torch.Tensor,
    swiglu_limit: float | None = None,
    swiglu_alpha: float | None = None,
    swiglu_beta: float | None = None,
    layer: torch.nn.Module | None = None,
    use_a16: bool = False,
) -> FusedMoEQuantConfig: ...
def make_nvfp4_moe_kernel(
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    backend: NvFp4MoeBackend,
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
    per_token_activation: bool = False,
    csf_scales: bool = False,
) -> mk.FusedMoEKernel: ...
