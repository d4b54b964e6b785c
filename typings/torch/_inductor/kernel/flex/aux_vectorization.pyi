# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import dataclasses
from collections.abc import Callable, Mapping, Sequence
from enum import auto, Enum
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch.fx import GraphModule
from torch._inductor.ir import TensorBox
DEFAULT_MASK_MOD_VEC_SIZE: int
class LoadKind(Enum):
    GATHER = auto()
    LANE_UNIFORM = auto()
    CONTIGUOUS = auto()
@dataclasses.dataclass(frozen=True)
class AuxLoadVecInfo:
    kind: LoadKind
    vec_size: int | None = None
    def __post_init__(self) -> None: ...
    @classmethod
    def gather(cls) -> AuxLoadVecInfo: ...
    @classmethod
    def lane_uniform(cls) -> AuxLoadVecInfo: ...
    @classmethod
    def contiguous(cls, vec_size: int) -> AuxLoadVecInfo: ...
@dataclasses.dataclass(frozen=True)
class AuxVecPolicy:
    q_idx_placeholder: int
    kv_idx_placeholder: int
    max_vec_size: int
    min_index_rank_for_contiguous_load: int = 1
    non_lane_placeholder_start: int = 0
MASK_MOD_AUX_VEC_POLICY: AuxVecPolicy
SCORE_MOD_AUX_VEC_POLICY: AuxVecPolicy
@dataclasses.dataclass(frozen=True)
class AuxIndexedTensor:
    buffer: TensorBox
    indices: tuple[object, ...]
def make_fx_index_symbols(
    q_idx_node: torch.fx.Node,
    kv_idx_node: torch.fx.Node,
    non_lane_index_nodes: Sequence[torch.fx.Node] = (),
    *,
    kv_expr: sympy.Expr | None = None,
) -> tuple[sympy.Symbol, sympy.Symbol, dict[torch.fx.Node, sympy.Expr]]: ...
def select_mask_mod_vec_size(
    *,
    has_mask_mod: bool,
    has_mask_aux_tensors: bool,
    supports_mask_mod_vec: bool,
    graph_module: GraphModule | None,
    other_buffers: Sequence[TensorBox],
) -> int | None: ...
def select_score_mod_vec_size(
    *,
    has_score_mod: bool,
    has_aux_tensors: bool,
    is_sm100_or_later: bool,
    graph_module: GraphModule | None,
    other_buffers: Sequence[TensorBox],
) -> int | None: ...
def select_aux_mod_vec_size(
    graph_module: GraphModule | None,
    other_buffers: Sequence[TensorBox],
    policy: AuxVecPolicy,
) -> int: ...
def is_safe_partial_aux_index(
    indices: tuple[object, ...],
    q_idx_node: torch.fx.Node,
    kv_idx_node: torch.fx.Node,
    non_lane_index_nodes: Sequence[torch.fx.Node],
) -> bool: ...
def direct_aux_load_vec_size_and_kind(
    indices: object,
    buffer: TensorBox,
    q_idx_node: torch.fx.Node,
    kv_idx_node: torch.fx.Node,
    non_lane_index_nodes: Sequence[torch.fx.Node] = (),
    max_vec_size: int = 8,
    min_index_rank_for_contiguous_load: int = 1,
) -> AuxLoadVecInfo: ...
def fx_aux_index_to_sympy(
    index: object,
    index_symbols: Mapping[torch.fx.Node, sympy.Expr],
    node_to_sympy: Callable[[torch.fx.Node], sympy.Expr | None] | None = None,
) -> sympy.Expr | None: ...
