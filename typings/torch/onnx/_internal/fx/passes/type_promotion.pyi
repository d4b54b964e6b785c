# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._prims_common
import torch._subclasses.fake_tensor
import torch.fx.node
import torch.onnx._internal.fx._pass
from logging import Logger
from torch._prims_common import REDUCTION_OUTPUT_TYPE_KIND
import abc
import dataclasses
from typing import Any
import torch
import torch._dispatch.python
import torch._ops
import torch.fx
from torch import _prims_common
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND
from torch.onnx._internal.fx import _pass
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from torch._subclasses import fake_tensor
logger: Logger
def _try_getclosurevars(func: Any) -> Any: ...
@dataclasses.dataclass
class TypePromotionSnapshot:
    args_dtypes: Mapping[int, torch.dtype]
    kwargs_dtypes: Mapping[str, torch.dtype]
    out_dtype: torch.dtype
class TypePromotionRule(abc.ABC):
    def __init__(self, namespace: str, op_name: str) -> None: ...
    @abc.abstractmethod
    def __hash__(self) -> int: ...
    @abc.abstractmethod
    def __repr__(self) -> str: ...
    @abc.abstractmethod
    def __eq__(self, other: object) -> bool: ...
    def is_valid(self) -> bool: ...
    @abc.abstractmethod
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
    namespace: str
    op_name: str
class ElementwiseTypePromotionRule(TypePromotionRule):
    _USE_OPMATH: bool = False
    def __init__(
        self,
        namespace: str,
        op_name: str,
        promote_args_positions: Sequence[int],
        promote_kwargs_names: Sequence[str],
        promotion_kind: _prims_common.ELEMENTWISE_TYPE_PROMOTION_KIND,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _consolidate_input_dtype(
        self,
        computed_dtype: torch.dtype,
        result_dtype: torch.dtype,
    ) -> torch.dtype: ...
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
    promote_args_positions: Sequence[int]
    promote_kwargs_names: Sequence[str]
    promotion_kind: ELEMENTWISE_TYPE_PROMOTION_KIND
class DivElementwiseTypePromotionRule(ElementwiseTypePromotionRule):
    def __init__(self) -> None: ...
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
class ReductionTypePromotionRule(TypePromotionRule):
    def __init__(
        self,
        namespace: str,
        op_name: str,
        promotion_kind: _prims_common.REDUCTION_OUTPUT_TYPE_KIND,
    ) -> None: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
    promotion_kind: REDUCTION_OUTPUT_TYPE_KIND
class AllOrAnyReductionTypePromotionRule(ReductionTypePromotionRule):
    def __init__(self, op_name: str) -> None: ...
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
class SumLikeReductionTypePromotionRule(ReductionTypePromotionRule):
    def preview_type_promotion(
        self,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> TypePromotionSnapshot: ...
_GENERATED_ATEN_TYPE_PROMOTION_RULE_SET: set[ElementwiseTypePromotionRule]
_EXTRA_TYPE_PROMOTION_RULE_SET: set[TypePromotionRule]
class ElementwiseTypePromotionRuleSetGenerator:
    @classmethod
    def generate_from_torch_refs(cls) -> set[ElementwiseTypePromotionRule]: ...
    @classmethod
    def _parse_torch_refs(cls, ref_module: ModuleType) -> set[ElementwiseTypePromotionRule]: ...
    @classmethod
    def _parse_type_promotion_rule_from_refs_op(
        cls,
        decorated_op: Callable[..., Any],
    ) -> ElementwiseTypePromotionRule | None: ...
class TypePromotionTable:
    def __init__(self) -> None: ...
    def add_rule(self, rule: TypePromotionRule) -> None: ...
    def get_rule(self, py_op: torch._ops.OpOverloadPacket) -> TypePromotionRule | None: ...
    _rule_table: dict[Any, Any]
def get_type_promotion_rule(
    node: torch.fx.Node,
    type_promotion_table: TypePromotionTable,
) -> TypePromotionRule | None: ...
def find_compatible_op_overload(
    op: torch._ops.OpOverloadPacket,
    args: tuple[Any, ...],
    kwargs: dict[Any, Any],
) -> torch._ops.OpOverload: ...
class _TypePromotionInterpreter(torch.fx.Interpreter):
    def __init__(
        self,
        module: torch.fx.GraphModule,
        type_promotion_table: TypePromotionTable,
    ) -> None: ...
    def _run_node_and_set_meta(self, node: Any) -> Any: ...
    def _create_node(
        self,
        graph: torch.fx.Graph,
        op_type: str,
        target: torch.fx.node.Target,
        args: tuple[Any, ...],
        kwargs: dict[Any, Any],
    ) -> torch.fx.Node: ...
    def _rerun_node_after_type_promotion(
        self,
        node: torch.fx.Node,
        expected_out_dtype: torch.dtype,
    ) -> None: ...
    def _maybe_promote_arg(
        self,
        node: torch.fx.Node,
        fx_arg: torch.fx.node.Argument,
        dtype: torch.dtype | None,
    ) -> torch.fx.node.Argument: ...
    def _maybe_promote_node(
        self,
        node: torch.fx.Node,
        rule: TypePromotionRule,
    ) -> torch.fx.Node: ...
    def run_node(self, n: torch.fx.Node) -> Any: ...
    type_promotion_table: TypePromotionTable
class InsertTypePromotion(_pass.Transform):
    def __init__(
        self,
        module: torch.fx.GraphModule,
        type_promotion_table: TypePromotionTable | None = None,
    ) -> None: ...
    def _fetch_fake_args(
        self,
    ) -> Sequence[fake_tensor.FakeTensor | float | int | bool | torch.SymInt | torch.SymFloat | torch.SymBool | None]: ...
    def _run(self, *args: Any, **kwargs: Any) -> torch.fx.GraphModule: ...
    interpreter: _TypePromotionInterpreter
