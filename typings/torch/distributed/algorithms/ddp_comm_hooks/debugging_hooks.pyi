# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.futures
from typing import Any
import torch
from torch.distributed import GradBucket
def noop_hook(_: Any, bucket: GradBucket) -> torch.futures.Future[torch.Tensor]: ...
__all__ = ['noop_hook']
