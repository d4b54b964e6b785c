# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.experimental.unification.multipledispatch import (
    core as core,
    dispatcher as dispatcher,
)
from torch.fx.experimental.unification.multipledispatch.core import dispatch as dispatch
from torch.fx.experimental.unification.multipledispatch.dispatcher import (
    Dispatcher as Dispatcher,
    halt_ordering as halt_ordering,
    MDNotImplementedError as MDNotImplementedError,
    restart_ordering as restart_ordering,
)
