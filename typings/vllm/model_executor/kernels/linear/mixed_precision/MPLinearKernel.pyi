# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.scalar_type import ScalarType
from vllm.model_executor.kernels.linear.base import LinearKernel
def _shallow_copy(param: torch.Tensor) -> torch.Tensor: ...
@dataclass(slots=True)
class MPLinearLayerConfig:
    full_weight_shape: tuple[int, int]
    partition_weight_shape: tuple[int, int]
    weight_type: ScalarType
    act_type: torch.dtype
    group_size: int
    zero_points: bool
    out_type: torch.dtype | None = None
class MPLinearKernel(LinearKernel[MPLinearLayerConfig]):
    @classmethod
    @abstractmethod
    def get_min_capability(cls) -> int: ...
    @classmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    def __init__(
        self,
        c: MPLinearLayerConfig,
        w_q_param_name: str,
        w_s_param_name: str,
        w_zp_param_name: str | None = None,
    ) -> None: ...
    def _retire_unused_zp(self, layer: torch.nn.Module) -> None: ...
    def _transform_param(
        self,
        layer: torch.nn.Module,
        name: str | None,
        fn: Callable[..., Any],
    ) -> None: ...
    def _get_weight_params(
        self,
        layer: torch.nn.Module,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
    w_q_name: str
    w_s_name: str
    w_zp_name: str | None
