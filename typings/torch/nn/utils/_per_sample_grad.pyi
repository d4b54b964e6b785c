# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
def call_for_per_sample_grads(
    module: Any,
    *,
    batch_size: Any = None,
    loss_reduction: Literal['sum', 'mean'] = 'sum',
    batch_first: Any = True,
): ...
