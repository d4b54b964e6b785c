# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import deprecated
import torch
@deprecated('`torch._streambase._StreamBase` is deprecated. Please use `torch.Stream` instead.')
class _StreamBase(torch.Stream): ...
@deprecated('`torch._streambase._EventBase` is deprecated. Please use `torch.Event` instead.')
class _EventBase(torch.Event): ...
