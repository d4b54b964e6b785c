# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch as torch
def is_available() -> bool: ...
from torch._C._distributed_rpc_testing import (
    FaultyTensorPipeAgent as FaultyTensorPipeAgent,
    FaultyTensorPipeRpcBackendOptions as FaultyTensorPipeRpcBackendOptions,
)
from torch.distributed.rpc._testing import (
    faulty_agent_backend_registry as faulty_agent_backend_registry,
)
