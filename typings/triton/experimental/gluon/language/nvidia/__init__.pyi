# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.experimental.gluon.language.nvidia import (
    blackwell as blackwell,
    hopper as hopper,
    rubin as rubin,
)
__all__ = ['blackwell', 'hopper', 'rubin']
