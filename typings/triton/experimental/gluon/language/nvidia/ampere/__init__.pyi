# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import tensor
from triton import knobs as knobs
from triton.experimental.gluon.language import _core as _imported_ttgl
ttgl = _imported_ttgl
from triton.experimental.gluon.language._layouts import (
    DotOperandLayout as DotOperandLayout,
    NVMMADistributedLayout as NVMMADistributedLayout,
)
from triton.experimental.gluon.language._core import (
    builtin as builtin,
    _unwrap_if_constexpr as _unwrap_if_constexpr,
)
from triton.experimental.gluon.language.nvidia.ampere import (
    async_copy as async_copy,
    mbarrier as mbarrier,
)
@builtin
def mma_v2(
    a: Any,
    b: Any,
    acc: Any,
    input_precision: Any = None,
    _semantic: Any = None,
) -> tensor: ...
__all__ = ['async_copy', 'mbarrier', 'mma_v2']
