# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._subclasses import fake_tensor as fake_tensor, fake_utils as fake_utils
import torch as torch
from torch._subclasses.fake_tensor import (
    DynamicOutputShapeException as DynamicOutputShapeException,
    FakeTensor as FakeTensor,
    FakeTensorMode as FakeTensorMode,
    UnsupportedFakeTensorException as UnsupportedFakeTensorException,
)
from torch._subclasses.fake_utils import CrossRefFakeMode as CrossRefFakeMode
__all__ = [
    'FakeTensor',
    'FakeTensorMode',
    'UnsupportedFakeTensorException',
    'DynamicOutputShapeException',
    'CrossRefFakeMode',
]
