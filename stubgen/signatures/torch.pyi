from typing import TypeVar, overload

from torch.nn.modules.module import Module

_ModuleT = TypeVar("_ModuleT", bound=Module)

# The result is a wrapper that passes every call and attribute on to the module.
@overload
def compile(model: _ModuleT) -> _ModuleT: ...
