# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.utils.data.cycling_iterator import CyclingIterator as CyclingIterator
from torch.distributed.elastic.utils.data.elastic_distributed_sampler import ElasticDistributedSampler as ElasticDistributedSampler
