# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.passes import (
    graph_drawer as graph_drawer,
    graph_manipulation as graph_manipulation,
    net_min_base as net_min_base,
    operator_support as operator_support,
    param_fetch as param_fetch,
    regional_inductor as regional_inductor,
    reinplace as reinplace,
    runtime_assert as runtime_assert,
    shape_prop as shape_prop,
    split_module as split_module,
    split_utils as split_utils,
    splitter_base as splitter_base,
    tools_common as tools_common,
)
