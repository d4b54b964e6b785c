# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import ClassVar
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.oracle.base import MoEKernelOracle
from vllm.model_executor.layers.fused_moe.oracle.fp8 import Fp8MoeBackend
_SUPPORTED_BACKENDS: tuple[Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend, Fp8MoeBackend]
_BACKEND_NAME_MAP: dict[str, Fp8MoeBackend]
def _mxfp8_backend_to_kernel_cls(backend: Fp8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
class Mxfp8MoEKernelOracle(MoEKernelOracle[Fp8MoeBackend]):
    name: ClassVar[str] = ...
    placeholder_backend: Fp8MoeBackend = ...
    def backend_to_kernel_cls(self, backend: Fp8MoeBackend) -> list[type[mk.FusedMoEExperts]]: ...
def _select_kernel_cls(
    backend: Fp8MoeBackend,
    config: FusedMoEConfig,
) -> type[mk.FusedMoEExperts]: ...
def select_mxfp8_moe_backend(
    config: FusedMoEConfig,
) -> tuple[Fp8MoeBackend, type[mk.FusedMoEExperts]]: ...
