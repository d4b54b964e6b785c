# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.experimental.unification import core as core, more as more, variable as variable
from torch.fx.experimental.unification.core import reify as reify, unify as unify
from torch.fx.experimental.unification.more import unifiable as unifiable
from torch.fx.experimental.unification.variable import (
    isvar as isvar,
    Var as Var,
    var as var,
    variables as variables,
    vars as vars,
)
