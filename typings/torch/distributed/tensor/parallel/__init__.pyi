# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor.parallel import api as api, loss as loss, style as style
from torch.distributed.tensor.parallel.api import parallelize_module as parallelize_module
from torch.distributed.tensor.parallel.loss import loss_parallel as loss_parallel
from torch.distributed.tensor.parallel.style import (
    ColwiseParallel as ColwiseParallel,
    ParallelStyle as ParallelStyle,
    PrepareModuleInput as PrepareModuleInput,
    PrepareModuleInputOutput as PrepareModuleInputOutput,
    PrepareModuleOutput as PrepareModuleOutput,
    RowwiseParallel as RowwiseParallel,
    SequenceParallel as SequenceParallel,
)
__all__ = [
    'ColwiseParallel',
    'ParallelStyle',
    'PrepareModuleInput',
    'PrepareModuleInputOutput',
    'PrepareModuleOutput',
    'RowwiseParallel',
    'SequenceParallel',
    'parallelize_module',
    'loss_parallel',
]
