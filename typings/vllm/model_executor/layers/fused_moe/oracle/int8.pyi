# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import ClassVar
from vllm.logger import _VllmLogger
from enum import Enum
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.config.kernel import MoEBackend
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.oracle.base import MoEKernelOracle
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
class Int8MoeBackend(Enum):
    TRITON = 'TRITON'
    HUMMING = 'HUMMING'
    CPU = 'CPU'
    NONE = 'NONE'
def _get_priority_backends(moe_config: FusedMoEConfig) -> list[Int8MoeBackend]: ...
def backend_to_kernel_cls(backend: Int8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def map_int8_backend(runner_backend: MoEBackend) -> Int8MoeBackend: ...
class Int8MoEKernelOracle(MoEKernelOracle[Int8MoeBackend]):
    name: ClassVar[str] = ...
    placeholder_backend: Int8MoeBackend = ...
    def backend_to_kernel_cls(self, backend: Int8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def select_int8_moe_backend(
    config: FusedMoEConfig,
    weight_key: QuantKey | None = ...,
    activation_key: QuantKey | None = ...,
) -> tuple[Int8MoeBackend, type[mk.FusedMoEExperts]]: ...
def make_int8_moe_quant_config(
    int8_backend: Int8MoeBackend,
    w1_scale: torch.Tensor,
    w2_scale: torch.Tensor,
    a1_scale: torch.Tensor | None = None,
    a2_scale: torch.Tensor | None = None,
    w1_bias: torch.Tensor | None = None,
    w2_bias: torch.Tensor | None = None,
    per_act_token_quant: bool = False,
    per_out_ch_quant: bool = False,
    layer: torch.nn.Module | None = None,
) -> FusedMoEQuantConfig: ...
def _humming_int8_weight_schema(
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
) -> dict[str, Any]: ...
def convert_to_int8_moe_kernel_format(
    int8_backend: Int8MoeBackend,
    w13: torch.Tensor,
    w2: torch.Tensor,
    layer: torch.nn.Module | None = None,
    w13_scale: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def make_int8_moe_kernel(
    int8_backend: Int8MoeBackend,
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
    *,
    input_dtype: torch.dtype | None = None,
    activation_key: QuantKey | None = None,
) -> mk.FusedMoEKernel: ...
