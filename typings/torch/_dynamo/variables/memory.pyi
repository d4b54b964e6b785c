# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.variables
import torch.cuda
from torch._dynamo import variables
from torch._dynamo.source import Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from torch.cuda.memory import MemPool
from typing import Any
import torch
from torch.fx import Proxy
from torch._dynamo.source import CallFunctionNoArgsSource
from torch._dynamo.variables.base import Member, VariableTracker
from torch._dynamo.variables.ctx_manager import ContextWrappingVariable
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.codegen import PyCodegen
from torch._library.custom_ops import custom_op
def _get_mempool_by_index(index: int) -> torch.cuda.MemPool: ...
def _current_cuda_device_source() -> CallFunctionNoArgsSource: ...
@custom_op('mempool::begin', mutates_args=())
def begin_mempool(device_index: int, mempool_index: int) -> None: ...
@begin_mempool.register_fake
def _(device_index: int, mempool_index: int) -> None: ...
@custom_op('mempool::end', mutates_args=())
def end_mempool(device_index: int, mempool_index: int) -> None: ...
class CUDAMemPoolVariable(VariableTracker):
    def __init__(
        self,
        proxy: Proxy,
        value: torch.cuda.MemPool,
        user_object_index: int,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def get_real_python_backed_value(self) -> object: ...
    def _id(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    tp_members: dict[str, Member] = ...
    def as_proxy(self) -> Proxy: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    proxy: Proxy
    value: MemPool
    user_object_index: int
class CUDAMemPoolContextVariable(ContextWrappingVariable):
    def __init__(
        self,
        mempool: CUDAMemPoolVariable,
        device_index: int,
        *,
        source: Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    @staticmethod
    def create(
        tx: InstructionTranslatorBase,
        mempool: VariableTracker,
        device: VariableTracker | None = None,
        **kwargs: Any,
    ) -> CUDAMemPoolContextVariable: ...
    def enter(self, tx: InstructionTranslatorBase) -> VariableTracker: ...
    def exit(self, tx: InstructionTranslatorBase, *args: VariableTracker) -> VariableTracker: ...
    def module_name(self) -> str: ...
    def fn_name(self) -> str: ...
    def reconstruct_type(self, codegen: PyCodegen) -> None: ...
    mempool: CUDAMemPoolVariable
    device_index: int
