# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon.language.amd import (
    _layouts as _layouts,
    warp_pipeline as warp_pipeline,
)
from triton.experimental.gluon.language._core import builtin as builtin
from triton.experimental.gluon.language.amd._layouts import (
    AMDMFMALayout as AMDMFMALayout,
    AMDWMMALayout as AMDWMMALayout,
)
from triton.experimental.gluon.language.amd import (
    cdna3 as cdna3,
    cdna4 as cdna4,
    rdna3 as rdna3,
    rdna4 as rdna4,
    gfx1250 as gfx1250,
    cdna5 as cdna5,
)
from triton.experimental.gluon.language.amd.slice import slice as slice
from triton.experimental.gluon.language.amd.warp_pipeline import (
    warp_pipeline_stage as warp_pipeline_stage,
)
__all__ = [
    'AMDMFMALayout',
    'AMDWMMALayout',
    'cdna3',
    'cdna4',
    'cdna5',
    'rdna3',
    'rdna4',
    'gfx1250',
    'warp_pipeline_stage',
    'slice',
]
