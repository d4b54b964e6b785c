# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.parallel import distributed as distributed, scatter_gather as scatter_gather
from typing_extensions import deprecated
from torch.nn.parallel.data_parallel import (
    data_parallel as data_parallel,
    DataParallel as DataParallel,
)
from torch.nn.parallel.distributed import DistributedDataParallel as DistributedDataParallel
from torch.nn.parallel.parallel_apply import parallel_apply as parallel_apply
from torch.nn.parallel.replicate import replicate as replicate
from torch.nn.parallel.scatter_gather import gather as gather, scatter as scatter
@deprecated('`torch.nn.parallel.DistributedDataParallelCPU` is deprecated, please use `torch.nn.parallel.DistributedDataParallel` instead.')
class DistributedDataParallelCPU(DistributedDataParallel): ...
__all__ = [
    'replicate',
    'scatter',
    'parallel_apply',
    'gather',
    'data_parallel',
    'DataParallel',
    'DistributedDataParallel',
]
