# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from vllm.logger import _VllmLogger
from abc import ABC
from enum import Enum
from typing import Any, ClassVar, Generic, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
import vllm.model_executor.layers.fused_moe.modular_kernel as mk
from vllm.config.kernel import MoEBackend
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
logger: _VllmLogger
_UNSET: QuantKey | None
BackendT = TypeVar('BackendT', bound=Enum)
Rejection = tuple[type[mk.FusedMoEExperts], str | None]
class RequantizationSourceExperts(mk.FusedMoEExperts, metaclass=ABCMeta): ...
class MoEKernelOracle(ABC, Generic[BackendT]):
    name: ClassVar[str]
    placeholder_backend: BackendT
    oot_backend: BackendT | None = None
    def __init__(
        self,
        moe_config: FusedMoEConfig,
        weight_key: QuantKey | None = None,
        activation_key: QuantKey | None = None,
    ) -> None: ...
    def backend_enum_cls(self) -> type[BackendT]: ...
    @classmethod
    def maybe_skip_for_requantization_source(
        cls,
    ) -> tuple[BackendT, type[mk.FusedMoEExperts]] | None: ...
    def get_priority_backends(self, moe_config: FusedMoEConfig) -> list[BackendT]: ...
    def backend_to_kernel_cls(self, backend: BackendT) -> list[type[mk.FusedMoEExperts]]: ...
    @classmethod
    def get_oot_backends(cls) -> dict[str, type[mk.FusedMoEExperts]]: ...
    def select_oot_backend(self) -> tuple[BackendT, type[mk.FusedMoEExperts]] | None: ...
    def map_backend(self, runner_backend: MoEBackend) -> BackendT: ...
    def select_backend(
        self,
        moe_config: FusedMoEConfig,
        weight_key: QuantKey | None = None,
        activation_key: QuantKey | None = None,
    ) -> tuple[BackendT, type[mk.FusedMoEExperts] | None]: ...
    def make_kernel(
        self,
        quant_config: FusedMoEQuantConfig,
        moe_config: FusedMoEConfig,
        backend: BackendT,
        experts_cls: type[mk.FusedMoEExperts],
        routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
    ) -> mk.FusedMoEKernel: ...
    def convert_to_kernel_format(
        self,
        backend: BackendT,
        moe_config: FusedMoEConfig,
        w13_weight: torch.Tensor,
        w2_weight: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def make_quant_config(self, *args: Any, **kwargs: Any) -> FusedMoEQuantConfig: ...
    def make_log_backend(
        self,
        backend: BackendT,
        available_backends: list[BackendT] | None = None,
        is_lora: bool = False,
        *,
        backend_name: str | None = None,
    ) -> str: ...
    def make_log_unsupported(
        self,
        backend: BackendT,
        reason: str | None,
        is_lora: bool = False,
        *,
        backend_name: str | None = None,
    ) -> str: ...
    def try_backend(
        self,
        backend: BackendT,
        kernel_classes: list[type[mk.FusedMoEExperts]] | None = None,
        activation_key: QuantKey | None = ...,
        *,
        backend_name: str | None = None,
    ) -> tuple[type[mk.FusedMoEExperts] | None, list[Rejection]]: ...
    def return_or_raise(
        self,
        backend: BackendT,
        available_backends: list[BackendT] | None = None,
        kernel_classes: list[type[mk.FusedMoEExperts]] | None = None,
        activation_key: QuantKey | None = ...,
        is_lora: bool = False,
        *,
        backend_name: str | None = None,
    ) -> tuple[BackendT, type[mk.FusedMoEExperts]]: ...
    moe_config: FusedMoEConfig
    weight_key: QuantKey | None
    activation_key: QuantKey | None
def make_moe_kernel(
    moe_quant_config: FusedMoEQuantConfig,
    moe_config: FusedMoEConfig,
    experts_cls: type[mk.FusedMoEExperts],
    routing_tables: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None,
    prepare_finalize_kwargs: dict[str, Any] | None = None,
    experts_kwargs: dict[str, Any] | None = None,
    experts_log: str | None = None,
) -> mk.FusedMoEKernel: ...
