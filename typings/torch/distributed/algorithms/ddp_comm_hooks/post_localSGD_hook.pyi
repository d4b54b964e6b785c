# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.futures
from logging import Logger
from typing import Any
import torch
import torch.distributed as dist
logger: Logger
class PostLocalSGDState:
    __slots__ = ['process_group', 'subgroup', 'start_localSGD_iter', 'post_local_gradient_allreduce', 'iter']
    def __init__(
        self,
        process_group: Any,
        subgroup: Any,
        start_localSGD_iter: Any,
        post_local_gradient_allreduce: Any = True,
    ) -> None: ...
    def maybe_increase_iter(self, bucket: Any) -> None: ...
    process_group: Any
    subgroup: Any
    start_localSGD_iter: Any
    post_local_gradient_allreduce: Any
    iter: int
def post_localSGD_hook(
    state: PostLocalSGDState,
    bucket: dist.GradBucket,
) -> torch.futures.Future[torch.Tensor]: ...
