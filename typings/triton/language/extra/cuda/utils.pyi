# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language import core
@core.extern
def globaltimer(_semantic: Any = None) -> Any: ...
@core.extern
def smid(_semantic: Any = None) -> Any: ...
@core.builtin
def num_threads(_semantic: Any = None) -> Any: ...
@core.builtin
def num_warps(_semantic: Any = None) -> Any: ...
@core.builtin
def convert_fp8e4b15_to_float16(arg: Any, _semantic: Any = None) -> Any: ...
@core.builtin
def convert_float16_to_fp8e4b15(arg: Any, has_minx2: Any, _semantic: Any = None) -> Any: ...
@core.builtin
def convert_custom_float8(
    arg: Any,
    dst_ty: Any,
    fp_downcast_rounding: Any,
    has_minx2: Any,
    _semantic: Any = None,
) -> Any: ...
@core.builtin
def convert_custom_float8_sm80(
    arg: Any,
    dst_ty: Any,
    fp_downcast_rounding: Any = None,
    _semantic: Any = None,
) -> Any: ...
@core.builtin
def convert_custom_float8_sm70(
    arg: Any,
    dst_ty: Any,
    fp_downcast_rounding: Any = None,
    _semantic: Any = None,
) -> Any: ...
