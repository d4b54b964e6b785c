# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributions.transforms import (
    CatTransform,
    ComposeTransform,
    CorrCholeskyTransform,
    ExpTransform,
    IndependentTransform,
    LowerCholeskyTransform,
    PositiveDefiniteTransform,
    SoftmaxTransform,
    StackTransform,
    StickBreakingTransform,
)
from typing import Any
from torch.distributions import constraints
class ConstraintRegistry:
    def __init__(self) -> None: ...
    def register(self, constraint: Any, factory: Any = None) -> Any: ...
    def __call__(self, constraint: Any) -> Any: ...
    _registry: dict[Any, Any]
biject_to: ConstraintRegistry
transform_to: ConstraintRegistry
@biject_to.register(constraints.real)
@transform_to.register(constraints.real)
def _transform_to_real(constraint: Any) -> Any: ...
@biject_to.register(constraints.independent)
def _biject_to_independent(constraint: Any) -> IndependentTransform: ...
@transform_to.register(constraints.independent)
def _transform_to_independent(constraint: Any) -> IndependentTransform: ...
@biject_to.register(constraints.positive)
@biject_to.register(constraints.nonnegative)
@transform_to.register(constraints.positive)
@transform_to.register(constraints.nonnegative)
def _transform_to_positive(constraint: Any) -> ExpTransform: ...
@biject_to.register(constraints.greater_than)
@biject_to.register(constraints.greater_than_eq)
@transform_to.register(constraints.greater_than)
@transform_to.register(constraints.greater_than_eq)
def _transform_to_greater_than(constraint: Any) -> ComposeTransform: ...
@biject_to.register(constraints.less_than)
@transform_to.register(constraints.less_than)
def _transform_to_less_than(constraint: Any) -> ComposeTransform: ...
@biject_to.register(constraints.interval)
@biject_to.register(constraints.half_open_interval)
@transform_to.register(constraints.interval)
@transform_to.register(constraints.half_open_interval)
def _transform_to_interval(constraint: Any) -> Any: ...
@biject_to.register(constraints.simplex)
def _biject_to_simplex(constraint: Any) -> StickBreakingTransform: ...
@transform_to.register(constraints.simplex)
def _transform_to_simplex(constraint: Any) -> SoftmaxTransform: ...
@transform_to.register(constraints.lower_cholesky)
def _transform_to_lower_cholesky(constraint: Any) -> LowerCholeskyTransform: ...
@transform_to.register(constraints.positive_definite)
@transform_to.register(constraints.positive_semidefinite)
def _transform_to_positive_definite(constraint: Any) -> PositiveDefiniteTransform: ...
@biject_to.register(constraints.corr_cholesky)
@transform_to.register(constraints.corr_cholesky)
def _transform_to_corr_cholesky(constraint: Any) -> CorrCholeskyTransform: ...
@biject_to.register(constraints.cat)
def _biject_to_cat(constraint: Any) -> CatTransform: ...
@transform_to.register(constraints.cat)
def _transform_to_cat(constraint: Any) -> CatTransform: ...
@biject_to.register(constraints.stack)
def _biject_to_stack(constraint: Any) -> StackTransform: ...
@transform_to.register(constraints.stack)
def _transform_to_stack(constraint: Any) -> StackTransform: ...
__all__ = ['ConstraintRegistry', 'biject_to', 'transform_to']
