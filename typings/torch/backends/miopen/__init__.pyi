# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from contextlib import contextmanager
import torch as torch
from torch.backends import __allow_nonbracketed_mutation as __allow_nonbracketed_mutation, ContextProp as ContextProp, PropModule as PropModule
def set_flags(_immediate=None): ...
@contextmanager
def flags(immediate=False): ...
class MiopenModule(PropModule):
    immediate: ContextProp = ...
immediate: bool
