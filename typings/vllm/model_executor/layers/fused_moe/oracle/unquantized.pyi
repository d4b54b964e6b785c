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
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
class UnquantizedMoeBackend(Enum):
    FLASHINFER_TRTLLM = 'FlashInfer TRTLLM'
    FLASHINFER_CUTLASS = 'FlashInfer CUTLASS'
    FLASHINFER_CUTEDSL = 'FlashInfer CuTeDSL'
    AITER = 'ROCm AITER'
    TRITON = 'TRITON'
    BATCHED_TRITON = 'BATCHED_TRITON'
    MOONEP = 'MOONEP'
    CPU = 'CPU'
    XPU = 'XPU'
    TPU = 'TPU'
    OOT = 'OOT'
    NONE = 'NONE'
def _get_priority_backends(moe_config: FusedMoEConfig) -> list[UnquantizedMoeBackend]: ...
def backend_to_kernel_cls(backend: UnquantizedMoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def map_unquantized_backend(runner_backend: MoEBackend) -> UnquantizedMoeBackend: ...
def _trtllm_bf16_lora_supported(moe_config: FusedMoEConfig) -> bool: ...
def select_unquantized_moe_backend(
    moe_config: FusedMoEConfig,
) -> tuple[UnquantizedMoeBackend, type[mk.FusedMoEExperts] | None]: ...
def aiter_moe_intermediate_alignment(intermediate: int) -> int: ...
def unquantized_round_up_hidden_size_and_intermediate_size(
    backend: UnquantizedMoeBackend,
    hidden_size: int,
    intermediate_size: int,
) -> tuple[int, int]: ...
def _zero_intermediate_padding(
    moe_config: FusedMoEConfig,
    w13_weight: torch.Tensor,
    w2_weight: torch.Tensor,
) -> None: ...
def convert_to_unquantized_kernel_format(
    unquantized_backend: UnquantizedMoeBackend,
    moe_config: FusedMoEConfig,
    w13_weight: torch.Tensor,
    w2_weight: torch.Tensor,
    layer: torch.nn.Module | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def make_unquantized_moe_kernel(
    quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    backend: UnquantizedMoeBackend,
    experts_cls: type[mk.FusedMoEExperts],
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
) -> mk.FusedMoEKernel: ...
class UnquantizedMoEKernelOracle(MoEKernelOracle[UnquantizedMoeBackend]):
    name: ClassVar[str] = ...
    placeholder_backend: UnquantizedMoeBackend = ...
    def backend_enum_cls(self) -> type[UnquantizedMoeBackend]: ...
    def get_priority_backends(self, moe_config: FusedMoEConfig) -> list[UnquantizedMoeBackend]: ...
    def backend_to_kernel_cls(
        self,
        backend: UnquantizedMoeBackend,
    ) -> list[type[mk.FusedMoEExperts]]: ...
    def map_backend(self, runner_backend: MoEBackend) -> UnquantizedMoeBackend: ...
    def select_backend(
        self,
        moe_config: FusedMoEConfig,
        weight_key: QuantKey | None = None,
        activation_key: QuantKey | None = None,
    ) -> tuple[UnquantizedMoeBackend, type[mk.FusedMoEExperts] | None]: ...
    def convert_to_kernel_format(
        self,
        backend: UnquantizedMoeBackend,
        moe_config: FusedMoEConfig,
        w13_weight: torch.Tensor,
        w2_weight: torch.Tensor,
        layer: torch.nn.Module | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def make_kernel(
        self,
        quant_config: FusedMoEQuantConfig,
        moe_config: FusedMoEConfig,
        backend: UnquantizedMoeBackend,
        experts_cls: type[mk.FusedMoEExperts],
        routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
    ) -> mk.FusedMoEKernel: ...
