# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._composable import checkpoint_activation as checkpoint_activation
from torch.distributed._composable.checkpoint_activation import checkpoint as checkpoint
from torch.distributed._composable.contract import (
    _get_registry as _get_registry,
    contract as contract,
)
from torch.distributed._composable.replicate import replicate as replicate
