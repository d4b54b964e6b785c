# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, TypeVar
import torch
from torch.nn.modules import Module
class SpectralNorm:
    _version: int = 1
    name: str
    dim: int
    n_power_iterations: int
    eps: float
    def __init__(
        self,
        name: str = 'weight',
        n_power_iterations: int = 1,
        dim: int = 0,
        eps: float = 1e-12,
    ) -> None: ...
    def reshape_weight_to_matrix(self, weight: torch.Tensor) -> torch.Tensor: ...
    def compute_weight(self, module: Module, do_power_iteration: bool) -> torch.Tensor: ...
    def remove(self, module: Module) -> None: ...
    def __call__(self, module: Module, inputs: Any) -> None: ...
    def _solve_v_and_rescale(self, weight_mat: Any, u: Any, target_sigma: Any) -> Any: ...
    @staticmethod
    def apply(
        module: Module,
        name: str,
        n_power_iterations: int,
        dim: int,
        eps: float,
    ) -> SpectralNorm: ...
class SpectralNormLoadStateDictPreHook:
    def __init__(self, fn: Any) -> None: ...
    def __call__(
        self,
        state_dict: Any,
        prefix: Any,
        local_metadata: Any,
        strict: Any,
        missing_keys: Any,
        unexpected_keys: Any,
        error_msgs: Any,
    ) -> None: ...
    fn: Any
class SpectralNormStateDictHook:
    def __init__(self, fn: Any) -> None: ...
    def __call__(self, module: Any, state_dict: Any, prefix: Any, local_metadata: Any) -> None: ...
    fn: Any
T_module = TypeVar('T_module', bound=Module)
def spectral_norm(
    module: T_module,
    name: str = 'weight',
    n_power_iterations: int = 1,
    eps: float = 1e-12,
    dim: int | None = None,
) -> T_module: ...
def remove_spectral_norm(module: T_module, name: str = 'weight') -> T_module: ...
__all__ = [
    'SpectralNorm',
    'SpectralNormLoadStateDictPreHook',
    'SpectralNormStateDictHook',
    'spectral_norm',
    'remove_spectral_norm',
]
