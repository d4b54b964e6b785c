# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._nn
import torch.nn
import torch.nn.functional
import torch.nn.modules
import torch.nn.modules.sparse
from torch._tensor import Tensor
from torch.nn.modules.module import Module
from torch.nn.parameter import Parameter
from typing import Any
import operator
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar
from typing_extensions import ParamSpec
import torch
from torch.fx._symbolic_trace import _assert_is_none
from torch.fx.experimental.migrate_gradual_types.constraint import (
    BinConstraintT as BinConstraintT,
    BVar,
    Conj,
    Constraint,
    DVar,
    F,
    T,
    TVar,
)
from torch.fx.graph import Graph
from torch.fx.node import Node, Target
from torch.nn.modules.batchnorm import BatchNorm2d
from torch.nn.modules.conv import Conv2d
_T = TypeVar('_T')
_P = ParamSpec('_P')
_SymbolDict: TypeAlias = dict[Node, TVar | DVar | BVar]
_INFERENCE_RULES: dict[Target, Callable[..., tuple[list[Constraint], int]]]
MAX_TENSOR_RANK: int
def register_inference_rule(
    call_target: Target,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def generate_flatten_constraints(
    start_dim: int,
    end_dim: int,
    input: TVar,
    flattened: TVar,
    n: int,
    counter: int,
) -> tuple[Conj, int]: ...
@register_inference_rule(getattr)
def get_attr_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.bmm)
def bmm_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('index_select')
def index_select_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('expand')
def expand_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.functional.gelu)
@register_inference_rule(torch.nn.functional.dropout)
@register_inference_rule(torch.nn.functional.softmax)
@register_inference_rule('detach')
@register_inference_rule('to')
@register_inference_rule('int')
@register_inference_rule('long')
@register_inference_rule('contiguous')
@register_inference_rule(torch.ones)
@register_inference_rule(torch.zeros)
def equality_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('transpose')
def transpose_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('type_as')
def type_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('masked_fill_')
def masked_fill_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.functional.embedding)
def embedding_inference_rule_functional(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.modules.sparse.Embedding)
def embedding_inference_rule(
    n: Node,
    module_instance: torch.nn.Embedding,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
def gen_embedding_rules(
    n: Node,
    symbols: _SymbolDict,
    embedding_dim: int | DVar,
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.tensor)
def tensor_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('reshape')
@register_inference_rule('view')
def view_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('size')
def size_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
def range_check(i: int, n: int) -> T | F: ...
@register_inference_rule(torch.cumsum)
def cumsum_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(_assert_is_none)
def assert_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.getitem)
def getitem_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.gt)
def gt_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.eq)
def eq_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.ne)
def neq_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.lt)
def lt_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.full)
def full_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.arange)
def arange_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
def gen_broadcasting_constraints(
    e1: TVar,
    e2: TVar,
    symbols: _SymbolDict,
    counter: int,
    output_var: TVar,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(operator.mul)
@register_inference_rule(torch.ne)
@register_inference_rule('ne')
@register_inference_rule(torch.add)
@register_inference_rule(operator.add)
def broadcasting_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.flatten)
def flatten_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.functional.layer_norm)
def layer_norm_functional(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.LayerNorm)
def layer_norm_inference_rule(
    n: Node,
    module_instance: torch.nn.LayerNorm,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
def gen_layer_norm_constraints(
    n: Node,
    normalized_shape: Sequence[int],
    symbols: _SymbolDict,
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.Dropout)
@register_inference_rule(torch.nn.ReLU)
def relu_inference_rule(
    n: Node,
    module_instance: torch.nn.Module,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.Linear)
def linear_inference_rule(
    n: Node,
    module_instance: torch.nn.Linear,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule('dim')
def torch_dim_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch._C._nn.linear)
def torch_linear_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
def linear_constraints(
    n: Node,
    in_features: int | DVar,
    out_features: int | DVar,
    symbols: _SymbolDict,
    counter: int,
) -> tuple[list[Constraint], int]: ...
def add_layer_norm_constraints(
    input_dim: list[DVar],
    normalized_dim: list[int],
) -> list[Constraint]: ...
def add_linear_constraints(
    dims1: list[DVar],
    dims2: list[DVar],
    in_features: int | DVar,
    out_features: int | DVar,
) -> list[Constraint]: ...
@register_inference_rule(torch.reshape)
def reshape_inference_rule(
    n: Node,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(BatchNorm2d)
def batchnorm_inference_rule(
    n: Node,
    module_instance: BatchNorm2d,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.AdaptiveAvgPool2d)
def adaptive_inference_rule(
    n: Node,
    module_instance: torch.nn.AdaptiveAvgPool2d,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(Conv2d)
def conv2d_inference_rule(
    n: Node,
    module_instance: Conv2d,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
@register_inference_rule(torch.nn.MaxPool2d)
def maxpool_inference_rule(
    n: Node,
    module_instance: torch.nn.MaxPool2d,
    symbols: _SymbolDict,
    constraints: list[Constraint],
    counter: int,
) -> tuple[list[Constraint], int]: ...
class ConstraintGenerator:
    def __init__(self, traced: torch.nn.Module, graph: Graph | None = None) -> None: ...
    def generate_constraints(self, counter: int = 0) -> tuple[Conj, int]: ...
    def generate_constraints_node(self, n: Node, counter: int) -> tuple[list[Constraint], int]: ...
    traced: Module
    traced_params: dict[str, Parameter]
    constraints: list[Any]
    symbol_dict: dict[Any, Any]
    graph: Tensor | Module | Graph | None
__all__ = [
    'ConstraintGenerator',
    'adaptive_inference_rule',
    'add_layer_norm_constraints',
    'add_linear_constraints',
    'arange_inference_rule',
    'assert_inference_rule',
    'batchnorm_inference_rule',
    'bmm_inference_rule',
    'broadcasting_inference_rule',
    'conv2d_inference_rule',
    'cumsum_inference_rule',
    'embedding_inference_rule',
    'embedding_inference_rule_functional',
    'eq_inference_rule',
    'equality_inference_rule',
    'expand_inference_rule',
    'flatten_inference_rule',
    'full_inference_rule',
    'gen_broadcasting_constraints',
    'gen_embedding_rules',
    'gen_layer_norm_constraints',
    'generate_flatten_constraints',
    'get_attr_inference_rule',
    'getitem_inference_rule',
    'gt_inference_rule',
    'index_select_inference_rule',
    'layer_norm_functional',
    'layer_norm_inference_rule',
    'linear_constraints',
    'linear_inference_rule',
    'lt_inference_rule',
    'masked_fill_inference_rule',
    'maxpool_inference_rule',
    'neq_inference_rule',
    'range_check',
    'register_inference_rule',
    'relu_inference_rule',
    'reshape_inference_rule',
    'size_inference_rule',
    'tensor_inference_rule',
    'torch_dim_inference_rule',
    'torch_linear_inference_rule',
    'transpose_inference_rule',
    'type_inference_rule',
    'view_inference_rule',
]
