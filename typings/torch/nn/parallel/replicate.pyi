# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from typing import TypeVar
from typing_extensions import TypeIs
import torch
from torch.nn.modules import Module
from torch._C import ScriptMethod
from torch.jit import ScriptModule
from torch.jit._state import EnabledProxy
def _is_script_module(module: Module) -> TypeIs[ScriptModule]: ...
def _is_script_method(module: object) -> TypeIs[ScriptMethod]: ...
def _init_script_module() -> ScriptModule: ...
def _is_jit_enabled() -> EnabledProxy: ...
def _replicatable_module(module: Module, memo: set[Module] | None = None) -> bool: ...
def _broadcast_coalesced_reshape(
    tensors: Sequence[torch.Tensor],
    devices: Sequence[int | torch.device],
    detach: bool = False,
) -> list[list[torch.Tensor]]: ...
T = TypeVar('T', bound=Module)
def replicate(
    network: T,
    devices: Sequence[int | torch.device],
    detach: bool = False,
) -> list[T]: ...
__all__ = ['replicate']
