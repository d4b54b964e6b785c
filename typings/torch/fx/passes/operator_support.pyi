# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import abc
import typing as t
import torch
import torch.fx
from torch.fx._compatibility import compatibility
TargetTypeName = str
SupportedArgumentDTypes = tuple[t.Sequence[t.Sequence[torch.dtype]], dict[str, t.Sequence[torch.dtype]]] | None
SupportDict = t.Mapping[TargetTypeName, SupportedArgumentDTypes]
@compatibility(is_backward_compatible=False)
class OperatorSupportBase(abc.ABC):
    @abc.abstractmethod
    def is_node_supported(
        self,
        submodules: t.Mapping[str, torch.nn.Module],
        node: torch.fx.Node,
    ) -> bool: ...
@compatibility(is_backward_compatible=False)
class OperatorSupport(OperatorSupportBase):
    _support_dict: SupportDict
    def __init__(self, support_dict: SupportDict | None = None) -> None: ...
    def is_node_supported(
        self,
        submodules: t.Mapping[str, torch.nn.Module],
        node: torch.fx.Node,
    ) -> bool: ...
IsNodeSupported = t.Callable[[t.Mapping[str, torch.nn.Module], torch.fx.Node], bool]
@compatibility(is_backward_compatible=False)
def create_op_support(is_node_supported: IsNodeSupported) -> OperatorSupportBase: ...
@compatibility(is_backward_compatible=False)
def chain(*op_support: OperatorSupportBase) -> OperatorSupportBase: ...
@compatibility(is_backward_compatible=False)
def any_chain(*op_support: OperatorSupportBase) -> OperatorSupportBase: ...
@compatibility(is_backward_compatible=False)
class OpSupports:
    @classmethod
    def decline_if_input_dtype(cls, dtype: torch.dtype) -> OperatorSupportBase: ...
    @classmethod
    def decline_if_node_in_names(cls, disallow_set: set[str]) -> OperatorSupportBase: ...
def _get_arg_dtype(arg: torch.fx.Node) -> torch.dtype: ...
__all__ = [
    'OperatorSupportBase',
    'OperatorSupport',
    'create_op_support',
    'chain',
    'OpSupports',
    'any_chain',
]
