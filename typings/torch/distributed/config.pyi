# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
compile_on_one_rank: bool
use_torchcomms: bool
pipeline_per_direction_p2p: bool
from torch.utils._config_typing import *
__all__ = ['compile_on_one_rank', 'use_torchcomms', 'pipeline_per_direction_p2p']
