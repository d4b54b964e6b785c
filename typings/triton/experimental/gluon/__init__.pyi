# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon import _runtime as _runtime
from triton.experimental.gluon._runtime import (
    GluonJITFunction as GluonJITFunction,
    constexpr_function as constexpr_function,
    jit as jit,
)
from triton import must_use_result as must_use_result, aggregate as aggregate
from triton.experimental.gluon import nvidia as nvidia, amd as amd
__all__ = [
    'aggregate',
    'amd',
    'constexpr_function',
    'GluonJITFunction',
    'jit',
    'must_use_result',
    'nvidia',
]
