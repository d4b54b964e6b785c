# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon.amd import gfx1250 as gfx1250, cdna5 as cdna5
__all__ = ['gfx1250', 'cdna5']
