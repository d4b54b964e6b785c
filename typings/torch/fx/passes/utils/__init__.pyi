# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.passes.utils import common as common
from torch.fx.passes.utils.common import (
    compare_graphs as compare_graphs,
    HolderModule as HolderModule,
    lift_subgraph_as_module as lift_subgraph_as_module,
)
