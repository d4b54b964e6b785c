# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from torch._ops import _OpNamespace
from typing import Any
import torch
from torch._export.pass_base import _ExportPassBaseDeprecatedDoNotUse, Argument, PassResult
from torch._export.pass_infra.node_metadata import NodeMetadata
from torch._export.pass_infra.proxy_value import ProxyValue
from torch._ops import OpOverload
aten: _OpNamespace
_NON_FUNCTIONAL_TO_FUNCTIONAL_SIDE_EFFECTFUL_FUNCS: dict[OpOverload, OpOverload]
class _FunctionalizeSideEffectfulOpsPass(_ExportPassBaseDeprecatedDoNotUse):
    def __init__(self) -> None: ...
    def call(self, graph_module: torch.fx.GraphModule) -> PassResult: ...
    def call_operator(
        self,
        op: OpOverload,
        args: tuple[Argument, ...],
        kwargs: dict[str, Argument],
        meta: NodeMetadata,
    ) -> ProxyValue: ...
    def output(self, results: list[Argument], meta: NodeMetadata) -> ProxyValue: ...
    _dep_token: ProxyValue[Any] | None
    _next_dep_token_index: int | None
