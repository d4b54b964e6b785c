# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.launcher import api as api
from torch.distributed.launcher.api import (
    elastic_launch as elastic_launch,
    launch_agent as launch_agent,
    LaunchConfig as LaunchConfig,
)
