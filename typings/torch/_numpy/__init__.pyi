# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._numpy import (
    _dtypes as _dtypes,
    _funcs as _funcs,
    _getlimits as _getlimits,
    _ndarray as _ndarray,
    _ufuncs as _ufuncs,
    _util as _util,
    fft as fft,
    linalg as linalg,
    random as random,
)
from torch._numpy._dtypes import *
from torch._numpy._funcs import *
from torch._numpy._getlimits import finfo as finfo, iinfo as iinfo
from torch._numpy._ndarray import (
    array as array,
    asarray as asarray,
    ascontiguousarray as ascontiguousarray,
    can_cast as can_cast,
    from_dlpack as from_dlpack,
    ndarray as ndarray,
    newaxis as newaxis,
    result_type as result_type,
)
from torch._numpy._ufuncs import *
from torch._numpy._util import AxisError as AxisError, UFuncTypeError as UFuncTypeError
alltrue = all
sometrue = any
inf: float
nan: float
False_: bool
True_: bool
