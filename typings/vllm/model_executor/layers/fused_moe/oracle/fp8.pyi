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
class Fp8MoeBackend(Enum):
    NONE = 'NONE'
    OOT = 'OOT'
    FLASHINFER_TRTLLM = 'FLASHINFER_TRTLLM'
    FLASHINFER_CUTLASS = 'FLASHINFER_CUTLASS'
    FLASHINFER_MOE_EP_CUTEDSL = 'FLASHINFER_MOE_EP_CUTEDSL'
    DEEPGEMM = 'DEEPGEMM'
    BATCHED_DEEPGEMM = 'BATCHED_DEEPGEMM'
    MARLIN = 'MARLIN'
    HUMMING = 'HUMMING'
    TRITON = 'TRITON'
    BATCHED_TRITON = 'BATCHED_TRITON'
    AITER = 'AITER'
    VLLM_CUTLASS = 'VLLM_CUTLASS'
    BATCHED_VLLM_CUTLASS = 'BATCHED_VLLM_CUTLASS'
    XPU = 'XPU'
    CPU = 'CPU'
    CPU_W8A8 = 'CPU_W8A8'
    HPC = 'HPC'
    EMULATION = 'EMULATION'
    TRITON_MXFP8 = 'TRITON_MXFP8'
    AITER_MXFP8 = 'AITER_MXFP8'
    AITER_TRITON_MXFP8_MXFP8 = 'AITER_TRITON_MXFP8_MXFP8'
    FLASHINFER_CUTEDSL_BATCHED = 'FLASHINFER_CUTEDSL_BATCHED'
def _get_priority_backends(
    moe_config: FusedMoEConfig,
    weight_key: QuantKey | None,
    activation_key: QuantKey | None,
) -> list[Fp8MoeBackend]: ...
def backend_to_kernel_cls(backend: Fp8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def map_fp8_backend(runner_backend: MoEBackend) -> Fp8MoeBackend: ...
def _resolve_fp8_backend(
    runner_backend: MoEBackend,
) -> tuple[Fp8MoeBackend, type[mk.FusedMoEExperts] | None]: ...
def refine_fp8_moe_block_shape(
    config: FusedMoEConfig,
    weight_block_size: list[int],
) -> list[int] | None: ...
def pad_tp_shard_to_weight_blocks(config: FusedMoEConfig, weight_block_size: list[int]) -> bool: ...
def resolve_fp8_moe_weight_block_shape(
    config: FusedMoEConfig,
    weight_block_size: list[int],
    activation_key: QuantKey,
    is_checkpoint_fp8_serialized: bool,
) -> tuple[list[int], tuple[int, int] | None]: ...
class Fp8MoEKernelOracle(MoEKernelOracle[Fp8MoeBackend]):
    name: ClassVar[str] = ...
    placeholder_backend: Fp8MoeBackend = ...
    oot_backend: Fp8MoeBackend = ...
    def backend_to_kernel_cls(self, backend: Fp8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def select_fp8_moe_backend(
    config: FusedMoEConfig,
    weight_key: QuantKey | None,
    activation_key: QuantKey | None,
    allow_vllm_cutlass: bool = False,
) -> tuple[Fp8MoeBackend, type[mk.FusedMoEExperts] | None]: ...
def convert_to_fp8_moe_kernel_format(
    experts_cls: type[mk.FusedMoEExperts] | None,
    layer: RoutedExperts,
    w13: torch.Tensor,
    w2: torch.Tensor,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    w13_input_scale: torch.Tensor | None,
    w2_input_scale: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def make_fp8_moe_quant_config(
    fp8_backend: Fp8MoeBackend,
    w1_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    a1_scale: torch.Tensor | None,
    a2_scale: torch.Tensor | None,
    w1_bias: torch.Tensor | None = None,
    w2_bias: torch.Tensor | None = None,
    block_shape: list[int] | None = None,
    per_act_token_quant: bool = False,
    per_out_ch_quant: bool = False,
    swiglu_limit: float | None = None,
    gemm1_alpha: float | None = None,
    gemm1_beta: float | None = None,
    layer: torch.nn.Module | None = None,
) -> FusedMoEQuantConfig: ...
def make_fp8_moe_kernel(
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    fp8_backend: Fp8MoeBackend,
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
) -> mk.FusedMoEKernel: ...
