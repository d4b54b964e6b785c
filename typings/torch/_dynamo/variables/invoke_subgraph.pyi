# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.utils._pytree
from logging import Logger
import enum
import types
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeGuard
import torch
import torch._higher_order_ops
from torch._dynamo.variables.base import VariableTracker
from torch._dynamo.variables.constant import ConstantVariable
from torch._dynamo.variables.higher_order_ops import WrapHigherOrderVariable
from torch._dynamo.variables.user_defined import UserDefinedObjectVariable
from torch._guards import InvokeSubgraphReuseCondition, InvokeSubgraphReuseEntry, Source
from torch._higher_order_ops.invoke_subgraph import NestedCompileRegionOptions
from torch.fx.graph_module import GraphModule
from torch.fx.proxy import Proxy
from torch.utils import _pytree as pytree
from torch.utils._ordered_set import OrderedSet
from torch._dynamo.symbolic_convert import InstructionTranslatorBase
from torch._dynamo.variables.higher_order_ops import SubgraphTracingInfo
log: Logger
hc_log: Logger
class InputTag(enum.Enum):
    TENSOR = 'tensor'
    SYMNODE = 'symnode'
    CONSTANT = 'constant'
    OBJECT = 'object'
class InputFingerprint(NamedTuple):
    flat_vts: list[tuple[InputTag, VariableTracker]]
    arg_sources: list[Source | None]
    has_unknown: bool = False
    treespec: pytree.TreeSpec | None = None
def is_constant_like(vt: Any) -> TypeGuard[ConstantVariable | UserDefinedObjectVariable]: ...
def classify_vt(vt: Any) -> InputTag | None: ...
def build_input_fingerprint(
    tx: InstructionTranslatorBase,
    fn_args_vt: Any,
    kwargs: dict[str, Any],
) -> InputFingerprint: ...
def build_fingerprint_fast(fn_args_vt: Any) -> InputFingerprint: ...
def build_fingerprint_with_pytree(
    tx: InstructionTranslatorBase,
    fn_args_vt: Any,
    kwargs: dict[str, Any],
) -> InputFingerprint: ...
def sym_num_key(sym_num: Any) -> Any: ...
def get_flat_proxies(fingerprint: InputFingerprint) -> list[Proxy]: ...
@dataclass
class LiftedUserArg:
    index: int
@dataclass
class LiftedCapturedSource:
    source: Any
@dataclass
class LiftedSyntheticObject:
    ctor_fn: Any
    ctor_args: tuple[Any, ...]
    ctor_arg_sources: tuple[Any, ...] | None
@dataclass
class LiftedBoundSymbol:
    expr: Any
LiftedArgOrigin = LiftedUserArg | LiftedCapturedSource | LiftedSyntheticObject | LiftedBoundSymbol
def get_fn_code(fn_var: Any) -> types.CodeType | None: ...
def has_mutated_vars(tx: InstructionTranslatorBase, traced_sources: OrderedSet[Source]) -> bool: ...
def is_reuse_eligible(
    tx: InstructionTranslatorBase,
    body_r: Any,
    fingerprint: InputFingerprint,
    tracing_info: SubgraphTracingInfo,
    traced_sources: OrderedSet[Source] | None = None,
    has_reuse_hash_fn: bool = False,
) -> bool: ...
def build_reuse_condition(
    tx: InstructionTranslatorBase,
    fingerprint: InputFingerprint,
    traced_sources: OrderedSet[Source],
) -> InvokeSubgraphReuseCondition | None: ...
def build_source_replacement(
    old_arg_sources: list[Source | None],
    new_arg_sources: list[Source | None],
) -> dict[Source, Source]: ...
def is_reusable(
    tx: InstructionTranslatorBase,
    condition: InvokeSubgraphReuseCondition,
    fingerprint: InputFingerprint,
    cached_entry: InvokeSubgraphReuseEntry,
) -> bool: ...
def has_reuse_entries(tx: InstructionTranslatorBase, fn_var: Any) -> bool: ...
def find_reuse_match(
    tx: InstructionTranslatorBase,
    fn_var: Any,
    fingerprint: InputFingerprint,
) -> InvokeSubgraphReuseEntry | None: ...
def save_reuse_entry(
    tx: InstructionTranslatorBase,
    fn_var: Any,
    fingerprint: InputFingerprint,
    body_name: str,
    body_gmod: torch.fx.GraphModule,
    config: NestedCompileRegionOptions | None,
    p_args: tuple[Any, ...],
    body_r: VariableTracker,
    example_value: Any,
    max_reuse_entries: int = 8,
    condition: InvokeSubgraphReuseCondition | None = None,
    hash_key: int | None = None,
) -> None: ...
def trace_reuse_hash_fn(
    tx: InstructionTranslatorBase,
    reuse_hash_fn: Any,
    fn_args_vt: list[VariableTracker],
    kwargs: dict[str, VariableTracker],
) -> int: ...
def find_reuse_entry_by_key(
    tx: InstructionTranslatorBase,
    fn_var: Any,
    hash_key: int,
) -> InvokeSubgraphReuseEntry | None: ...
def stamp_out_subgraph(
    tx: InstructionTranslatorBase,
    fingerprint: InputFingerprint,
    cached: InvokeSubgraphReuseEntry,
) -> VariableTracker: ...
def build_subgraph_input_mapping(
    tx: InstructionTranslatorBase,
    p_args: tuple[Any, ...],
    flat_vts: list[tuple[InputTag, VariableTracker]],
) -> list[LiftedArgOrigin]: ...
class InvokeSubgraphHigherOrderVariable(WrapHigherOrderVariable):
    _HOP_NAME: str = ...
    _ALLOW_FALLBACK_TO_EAGER: bool = ...
    supports_input_mutation: bool = ...
    supports_aliasing: bool = ...
    allow_side_effects: bool = ...
    filter_aliased_intermediates: bool = ...
    def install_subgraph_in_output_graph(  # type: ignore[override]
        self,
        tx: InstructionTranslatorBase,
        fn_vt: VariableTracker,
        fn_args_vt: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
        body_gmod: GraphModule,
        attr_name: str,
    ) -> str: ...
    def _call_function(
        self,
        tx: InstructionTranslatorBase,
        args: list[VariableTracker],
        kwargs: dict[str, VariableTracker],
    ) -> VariableTracker: ...
