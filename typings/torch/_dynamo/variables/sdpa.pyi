# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._dynamo import variables
from torch._dynamo.source import Source as _torch__dynamo_source_Source
from torch._dynamo.variables.base import MutationType, SourceLocation
from typing import Any, TypeGuard
from torch._guards import Source
from torch.backends.cuda import SDPAParams
from torch.fx.proxy import Proxy
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.codegen import PyCodegen
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
PARAM_NAMES: list[str]
class SDPAParamsVariable(VariableTracker):
    @staticmethod
    def create(tx: InstructionTranslatorBase, value: Any, source: Source) -> VariableTracker: ...
    def __init__(
        self,
        proxy: Proxy,
        param_vars: list[VariableTracker],
        *,
        source: _torch__dynamo_source_Source | None = ...,
        mutation_type: MutationType | None = ...,
        source_location: SourceLocation | None = ...,
        dict_vt: variables.DunderDictVariable | None = ...,
    ) -> None: ...
    def python_type(self) -> type: ...
    def reconstruct(self, codegen: PyCodegen) -> None: ...
    def as_proxy(self) -> Proxy: ...
    def tp_getattro_impl(self, tx: InstructionTranslatorBase, name: str) -> VariableTracker: ...
    @staticmethod
    def is_sdpa_params(value: Any) -> TypeGuard[SDPAParams]: ...
    proxy: Proxy
    param_vars: list[VariableTracker]
