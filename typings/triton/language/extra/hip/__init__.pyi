# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.extra.hip import utils as utils, libdevice as libdevice
from triton.language.extra.hip.utils import (
    memrealtime as memrealtime,
    num_threads as num_threads,
    num_warps as num_warps,
    smid as smid,
)
__all__ = ['libdevice', 'memrealtime', 'num_threads', 'num_warps', 'smid']
