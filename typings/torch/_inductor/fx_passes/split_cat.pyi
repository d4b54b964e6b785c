# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.node
from logging import Logger
_any_value: Any
from collections.abc import Callable
from typing import Any, TypeAlias
import torch
from torch.utils._ordered_set import OrderedSet
from torch._inductor.pattern_matcher import (
    CallFunction,
    ListOf,
    Match,
    MatchContext,
    PatternMatcherPass,
    register_graph_pattern,
)
log: Logger
_Arguments: TypeAlias = tuple[torch.fx.node.Argument, ...]
_TransformParam: TypeAlias = tuple[_Arguments | None, _Arguments | None, _Arguments | None, _Arguments | None]
_Range: TypeAlias = tuple[int, int]
PRE_GRAD_PATTERNS: dict[str, PatternMatcherPass]
POST_GRAD_PATTERNS: dict[str, PatternMatcherPass]
pre_grad_pass_names: list[str]
post_grad_pass_names: list[str]
backend: str
def construct_pattern_matcher_pass(pass_name: str) -> Any: ...
def _get_split_args_default(split_node: Any) -> tuple[Any, Any, Any]: ...
def _get_dim(node: Any) -> Any: ...
def normalize_split_base(
    match: Match,
    _get_split_args: Callable[[torch.fx.Node], tuple[torch.fx.Node | None, Any | None, int | None]],
) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_split_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def remove_split_with_size_one(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_unbind_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_cat_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_stack_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
def find_next_users(split_node: torch.fx.Node) -> list[torch.fx.Node]: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_squeeze_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_reshape_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_clamp_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_detach_default(match: Match, *args: Any, **kwargs: Any) -> None: ...
class TorchSplit(CallFunction):
    def __init__(self, arg: Any, sizes: Any, func: Any = ...) -> None: ...
    def _match(self, node: torch.fx.Node, ctx: MatchContext) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_splits(
    match: Match,
    first_split_input: torch.fx.Node,
    first_split_sections: list[int],
    next_split_sections: list[int],
    dim: int,
) -> None: ...
class SplitCatSimplifier:
    def simplify(
        self,
        graph: torch.fx.Graph,
        split_node: torch.fx.Node,
        split_sections: list[int],
    ) -> None: ...
    def get_user_input_list(
        self,
        split_node: torch.fx.Node,
        next_users: list[torch.fx.Node],
    ) -> list[list[torch.fx.Node | _Range]]: ...
    def get_merged_user_inputs(
        self,
        split_node: torch.fx.Node,
        cat_node: torch.fx.Node,
    ) -> list[torch.fx.Node | _Range]: ...
    def get_non_cat_node_input(
        self,
        split_node: torch.fx.Node,
        node: torch.fx.Node,
    ) -> list[_Range]: ...
    def merge_consecutive_inputs(
        self,
        inputs: list[torch.fx.Node | int],
    ) -> list[torch.fx.Node | _Range]: ...
    def get_simplified_split_ranges(
        self,
        split_sections: Any,
        next_users: Any,
        user_inputs_list: list[list[torch.fx.Node | _Range]],
    ) -> list[_Range] | None: ...
    def has_non_overlapping_ranges(self, ranges: list[_Range]) -> bool: ...
    def fill_gaps(self, ranges: list[_Range], min_: int, max_: int) -> list[_Range]: ...
    def get_transform_params(
        self,
        split_node: torch.fx.Node,
        next_users: list[torch.fx.Node],
        user_inputs_list: list[list[torch.fx.Node | _Range]],
    ) -> list[list[_TransformParam]] | None: ...
    def replace_split(
        self,
        graph: torch.fx.Graph,
        split_node: torch.fx.Node,
        split_sections: list[int],
        user_inputs_list: list[list[torch.fx.Node | _Range]],
        split_ranges: list[_Range],
    ) -> list[list[torch.fx.Node]]: ...
    def replace_cat(
        self,
        graph: torch.fx.Graph,
        split_node: torch.fx.Node,
        next_users: list[torch.fx.Node],
        user_inputs_list_new: Any,
        transform_params_list: list[list[_TransformParam]],
    ) -> None: ...
    def erase_old_nodes(
        self,
        graph: torch.fx.Graph,
        split_node: torch.fx.Node,
        next_users: list[torch.fx.Node],
    ) -> None: ...
class UnbindCatRemover(SplitCatSimplifier):
    def remove_unbind(self, graph: torch.fx.Graph, unbind_node: torch.fx.Node) -> None: ...
    def get_simplified_split_ranges(
        self,
        split_sections: list[int],
        next_users: list[torch.fx.Node],
        user_inputs_list: list[list[torch.fx.Node | _Range]],
    ) -> list[_Range] | None: ...
    def get_transform_params(
        self,
        split_node: torch.fx.Node,
        next_users: list[torch.fx.Node],
        user_inputs_list: list[list[torch.fx.Node | _Range]],
    ) -> list[list[_TransformParam]] | None: ...
class GetItem(CallFunction):
    def __init__(self, arg: Any, index: Any, _users: Any = 1) -> None: ...
    def find_anchor_nodes(self, ctx: MatchContext, searched: OrderedSet[torch.fx.Node]) -> Any: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_split_squeeze(
    match: Match,
    split_input: torch.fx.Node,
    split_sizes: list[int],
    dim: int,
) -> None: ...
getitem_unbind: ListOf
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_unbind_stack(match: Match, unbind_input: torch.fx.Node, dim: int) -> None: ...
getitem_split: ListOf
reshape_getitem_split: ListOf
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
@register_graph_pattern(_any_value, pass_dict=_any_value)
def simplify_split_cat(match: Match, split_sections: list[int], dim: int) -> None: ...
def has_same_parent_node(node: torch.fx.Node) -> bool: ...
def remove_zeros(split_sections: list[int]) -> tuple[Any, Any]: ...
def is_sorted_and_consecutive(arr: list[int]) -> bool: ...
def calculate_fused_tensor_size(split_node: torch.fx.Node, indices: list[int]) -> int: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_getitem_cat(match: Match, split_sections: list[int], dim: int) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def mutate_cat_node(match: Match, split_sections: list[int], dim: int) -> None: ...
getitem_split_aten: ListOf
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_split_default_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_split_with_size_default_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_split_cat_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_select_cat_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def normalize_cat_default_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def merge_unbind_stack_aten(match: Match, *args: Any, **kwargs: Any) -> None: ...
def divide_into_consecutive_sublists(indices: list[int]) -> list[list[int]]: ...
def update_args_from_split_getitem(
    graph: torch.fx.Graph,
    node: torch.fx.Node,
    getitem_indices: list[int],
    parents_seen: list[torch.fx.Node],
    new_cat_args: list[torch.fx.Node],
    new_cat_args_meta: list[torch.fx.Node],
    idx_to_getitems: dict[int, torch.fx.Node],
    threshold_to_cat: int = 2,
) -> None: ...
def reshape_cat_node(
    graph: torch.fx.Graph,
    cat_node: torch.fx.Node,
    unbind_input: torch.fx.Node,
    cat_dim: int,
    unbind_dim: int,
    cat_shape: torch.Size,
) -> torch.fx.Node: ...
def update_args_from_unbind_getitem(
    graph: torch.fx.Graph,
    node: torch.fx.Node,
    getitem_indices: list[int],
    parents_seen: list[torch.fx.Node],
    new_cat_args: list[torch.fx.Node],
    new_cat_args_meta: list[torch.fx.Node],
    idx_to_getitems: dict[int, torch.fx.Node],
    threshold_to_cat: int = 2,
) -> None: ...
def construct_cat_args(
    graph: torch.fx.Graph,
    cat_or_stack_node: torch.fx.Node,
    inputs: list[torch.fx.Node],
    split_or_unbind_node: torch.fx.Node,
    threshold_to_cat: int = 2,
    run_update_func: Callable[..., Any] = ...,
) -> tuple[list[torch.fx.Node], list[torch.Tensor]]: ...
def remove_split_unbind_children(graph: torch.fx.Graph, inputs: list[torch.fx.Node]) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def split_cat_to_slices(match: Match, split_sections: list[int], dim: int) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def unbind_cat_to_view(match: Match, unbind_input: torch.fx.Node, dim: int) -> None: ...
def reshape_cat_node_to_stack(
    graph: torch.fx.Graph,
    cat_node: torch.fx.Node,
    stack_node: torch.fx.Node,
    split_or_unbind_dim: int,
) -> None: ...
def convert_reshape_cat_arg_to_stack(
    graph: torch.fx.Graph,
    cat_node: torch.fx.Node,
    stack_node: torch.fx.Node,
    stack_node_shape: torch.Size,
    stack_dim: int,
    split_dim: int,
) -> torch.fx.Node: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def split_stack_to_cats(match: Match, split_sections: list[int], dim: int) -> None: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def unbind_stack_to_slices(match: Match, unbind_input: torch.fx.Node, dim: int) -> None: ...
def get_view_shape_list(cat_arg: torch.fx.Node, stack_dim: int) -> list[int]: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def move_reshape_out_of_split_stack(match: Match, *args: Any, **kwargs: Any) -> None: ...
view_getitem_split_aten: ListOf
@register_graph_pattern(_any_value, pass_dict=_any_value)
def move_view_after_cat(match: Match, *args: Any, **kwargs: Any) -> None: ...
def match_einsum_strings(s: str) -> bool: ...
@register_graph_pattern(_any_value, pass_dict=_any_value)
def replace_einsum_to_pointwise(match: Match, *args: Any, **kwargs: Any) -> None: ...
pass_name: str
