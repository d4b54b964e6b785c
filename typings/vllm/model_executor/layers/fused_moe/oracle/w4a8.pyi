# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from enum import Enum
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.layers.fused_moe import RoutedExperts
logger: _VllmLogger
class W4A8MoeBackend(Enum):
    CUTLASS = 'CUTLASS'
    HUMMING = 'HUMMING'
def backend_to_kernel_cls(backend: W4A8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def select_w4a8_moe_backend(
    config: FusedMoEConfig,
    weight_key: QuantKey | None = ...,
    activation_key: QuantKey | None = ...,
) -> tuple[W4A8MoeBackend, type[mk.FusedMoEExperts]]: ...
def convert_to_w4a8_moe_kernel_format(
    backend: W4A8MoeBackend,
    layer: RoutedExperts,
    group_size: int,
    w13_weight: torch.Tensor,
    w2_weight: torch.Tensor,
    w13_weight_scale: torch.Tensor,
    w2_weight_scale: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
def make_w4a8_moe_quant_config(
    backend: W4A8MoeBackend,
    w1_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    g1_alphas: torch.Tensor | None,
    g2_alphas: torch.Tensor | None,
    layer: torch.nn.Module | None = None,
) -> FusedMoEQuantConfig: ...
def make_w4a8_moe_kernel(
    backend: W4A8MoeBackend,
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    b_strides1: torch.Tensor | None,
    b_strides2: torch.Tensor | None,
    group_size: int,
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
) -> mk.FusedMoEKernel: ...
