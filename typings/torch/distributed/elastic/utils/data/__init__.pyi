# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.utils.data import (
    cycling_iterator as cycling_iterator,
    elastic_distributed_sampler as elastic_distributed_sampler,
)
from torch.distributed.elastic.utils.data.cycling_iterator import CyclingIterator as CyclingIterator
from torch.distributed.elastic.utils.data.elastic_distributed_sampler import (
    ElasticDistributedSampler as ElasticDistributedSampler,
)
