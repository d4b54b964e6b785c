# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.algorithms._optimizer_overlap import optimizer_overlap as optimizer_overlap
from torch.distributed.algorithms._optimizer_overlap.optimizer_overlap import (
    _as_overlapped_optim as _as_overlapped_optim,
)
