# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.extra.cuda import gdc as gdc, utils as utils, libdevice as libdevice
from triton.language.extra.cuda.utils import (
    globaltimer as globaltimer,
    num_threads as num_threads,
    num_warps as num_warps,
    smid as smid,
    convert_custom_float8_sm70 as convert_custom_float8_sm70,
    convert_custom_float8_sm80 as convert_custom_float8_sm80,
)
from triton.language.extra.cuda.gdc import (
    gdc_launch_dependents as gdc_launch_dependents,
    gdc_wait as gdc_wait,
)
__all__ = [
    'libdevice',
    'globaltimer',
    'num_threads',
    'num_warps',
    'smid',
    'convert_custom_float8_sm70',
    'convert_custom_float8_sm80',
    'gdc_launch_dependents',
    'gdc_wait',
]
