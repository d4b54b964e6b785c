# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from vllm.config.utils import config
@config
class WeightTransferConfig:
    backend: Literal['nccl', 'ipc', 'sparse_nccl', 'sparse_disk', 'sharded_rdt', 'nccl_m2n'] | str = 'nccl'
