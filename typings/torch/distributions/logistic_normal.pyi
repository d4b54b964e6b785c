# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.distributions.constraints import Constraint, _Simplex
from torch import Tensor
from torch.distributions import Independent
from torch.distributions.normal import Normal
from torch.distributions.transformed_distribution import TransformedDistribution
class LogisticNormal(TransformedDistribution):
    arg_constraints: dict[str, Constraint] = ...
    support: _Simplex = ...
    has_rsample: bool = ...
    base_dist: Independent[Normal]
    def __init__(
        self,
        loc: Tensor | float,
        scale: Tensor | float,
        validate_args: bool | None = None,
    ) -> None: ...
    def expand(self, batch_shape: Any, _instance: Any = None) -> Any: ...
    @property
    def loc(self) -> Tensor: ...
    @property
    def scale(self) -> Tensor: ...
__all__ = ['LogisticNormal']
