# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.pooling_params import PoolingParams
_T = TypeVar('_T', bound=torch.Tensor | list[torch.Tensor])
ProjectorFn = Callable[[torch.Tensor], torch.Tensor]
ClassifierFn = Callable[[torch.Tensor], torch.Tensor]
ActivationFn = Callable[[_T], _T]
@dataclass(frozen=True, slots=True)
class PoolingParamsUpdate:
    requires_token_ids: bool = False
    def __or__(self, other: PoolingParamsUpdate) -> PoolingParamsUpdate: ...
    def apply(self, params: PoolingParams) -> None: ...
__all__ = ['ActivationFn', 'ClassifierFn', 'ProjectorFn', 'PoolingParamsUpdate']
