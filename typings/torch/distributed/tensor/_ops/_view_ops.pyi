# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import _OpNamespace
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
import torch
from torch._prims_common import DimsType
from torch.distributed.tensor._op_schema import RuntimeSchemaInfo
from torch.distributed.tensor._ops.single_dim_strategy import register_single_dim_strategy
from torch.distributed.tensor.placement_types import _StridedShard, Placement, Shard
aten: _OpNamespace
Shape = tuple[int, ...]
def _explicit_unbacked_hint(value: object) -> int | None: ...
def _split_factor_hint(value: object) -> int | None: ...
def _split_factor_matches(expected: object, actual: object) -> bool: ...
class ClaimedDim(NamedTuple):
    input_dim: int
    output_dim: int
@dataclass
class DimSpec:
    def inputs(self) -> Iterable[DimSpec]: ...
DimMap = tuple[DimSpec, ...]
@dataclass
class Singleton(DimSpec): ...
@dataclass(eq=False)
class InputDim(DimSpec):
    input_dim: int
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...
@dataclass
class Broadcast(DimSpec):
    dim: DimSpec
    dim_size: int
    @classmethod
    def new(cls, dim: DimSpec, dim_size: int) -> DimSpec: ...
    def inputs(self) -> Iterable[DimSpec]: ...
@dataclass
class NewDim(DimSpec):
    size: int
    @classmethod
    def new(cls, size: int) -> DimSpec: ...
@dataclass
class Repeat(DimSpec):
    input_dim: DimSpec
    times: int
    @classmethod
    def new(cls, dim: DimSpec, times: int) -> DimSpec: ...
    def inputs(self) -> Iterable[DimSpec]: ...
@dataclass
class Flatten(DimSpec):
    input_dims: Sequence[DimSpec]
    @classmethod
    def new(cls, dims: Sequence[DimSpec]) -> DimSpec: ...
    def inputs(self) -> Iterable[DimSpec]: ...
@dataclass
class Split(DimSpec):
    input_dim: DimSpec
    group_shape: Shape
    split_id: int
    @classmethod
    def new(cls, dim: DimSpec, group_shape: tuple[int, ...], idx: int) -> DimSpec: ...
    def inputs(self) -> Iterable[DimSpec]: ...
def dim_pad_left(ndim: int, min_dims: int) -> DimMap: ...
def dim_atleast_3d(ndim: int) -> DimMap: ...
def expand(input_shape: Shape, shape: Shape) -> DimMap: ...
def normalize_sizes(sizes: Shape | tuple[Shape]) -> Shape: ...
def dim_flatten(ndim: int, start_dim: Any = 0, end_dim: Any = -1) -> DimMap: ...
def dim_movedim(ndim: int, input: DimsType, destination: DimsType) -> DimMap: ...
def dim_repeat(ndim: int, sizes: Shape) -> DimMap: ...
def infer_size(total_size: int, sizes: Shape) -> Shape: ...
def view_groups(from_size: Shape, to_size: Shape) -> DimMap: ...
def dim_tile(ndim: int, dims: tuple[int, ...]) -> DimMap: ...
def dim_transpose(ndim: int, dim1: int, dim2: int) -> DimMap: ...
def dim_squeeze(shape: Shape, dim: DimsType | None = None) -> DimMap: ...
def dim_unsqueeze(ndim: int, dim: int) -> DimMap: ...
def dim_view_as_real(shape: Shape) -> DimMap: ...
def dim_reduction(ndim: int, dim_or_dims: DimsType | None, keepdim: bool) -> DimMap: ...
dim_maps: dict[Callable[..., torch.Tensor], Callable[..., DimMap]]
def propagate_shape_and_sharding(
    input_src_placements: Sequence[Placement],
    global_input_shape: Shape,
    rule: DimMap,
    mesh_sizes: Shape,
    strict_view: bool = False,
) -> tuple[Sequence[Placement], Sequence[Placement]]: ...
class _ViewShardingPropagator:
    def __init__(
        self,
        input_src_placements: Sequence[Placement],
        global_input_shape: Shape,
        rule: DimMap,
        mesh_sizes: Shape,
        strict_view: bool,
    ) -> None: ...
    def analyze(self) -> tuple[Sequence[Placement], dict[int, list[int]]]: ...
    def rewrite_output_placements(
        self,
        input_tgt_placements: Sequence[Placement],
        input_to_output_tensor_dims: dict[int, list[int]],
    ) -> list[Placement]: ...
    @staticmethod
    def _input_dims_in_rule(rule: DimMap) -> set[int]: ...
    def _find_plain_shard(
        self,
        input_dim: InputDim,
    ) -> tuple[int | None, Shard | _StridedShard | None]: ...
    def _find_shard_for_split(
        self,
        current_dim: int,
        cmd: Split,
        placements: Sequence[Placement],
    ) -> tuple[int | None, Shard | _StridedShard | None]: ...
    def _analyze_flatten(self, cmd: Flatten) -> list[InputDim]: ...
    def _analyze_split(self, cmd: Split) -> list[InputDim]: ...
    def _analyze_dim(self, cmd: DimSpec) -> list[InputDim]: ...
    @staticmethod
    def _is_last_shard_in_flatten_range(
        mesh_dim: int,
        placements: Sequence[Placement],
        flatten_start: int,
        flatten_end: int,
    ) -> bool: ...
    def _expected_split_factor(
        self,
        cmd: Split,
        sharded_dim: int,
        mesh_dim: int,
        placements: Sequence[Placement],
    ) -> int | torch.SymInt | None: ...
    def _find_keep_ss_dim(
        self,
        tgt_shard_dims: list[int],
        p: _StridedShard,
        mesh_dim: int,
    ) -> int | None: ...
    def _rewrite_plain_shard(
        self,
        p: Shard,
        mesh_dim: int,
        placements: Sequence[Placement],
        strided_shard_claimed_dims: set[ClaimedDim],
        local_tensor_shapes: list[int],
        input_to_output_tensor_dims: dict[int, list[int]],
    ) -> tuple[Placement, list[int]]: ...
    def _rewrite_strided_shard(
        self,
        p: _StridedShard,
        mesh_dim: int,
        placements: Sequence[Placement],
        strided_shard_claimed_dims: set[ClaimedDim],
        local_tensor_shapes: list[int],
        input_to_output_tensor_dims: dict[int, list[int]],
    ) -> tuple[Placement, list[int]]: ...
    input_src_placements: Sequence[Placement]
    global_input_shape: Shape
    rule: DimMap
    mesh_sizes: Shape
    strict_view: bool
    mesh_ndim: int
    shard_allowed: dict[int, list[bool]]
    matched_strided_mesh_dims: set[int]
    strict_replicate_fallback: set[tuple[int, int]]
def register_op_strategy_map(
    aten_op_overload: torch._ops.OpOverload,
    local_op_name: Callable[..., torch.Tensor],
    schema_info: RuntimeSchemaInfo | None = None,
    strict_view: bool = False,
) -> None: ...
@register_single_dim_strategy(aten.view_as_complex.default)
def view_as_complex_single_dim_strategy(op: Any, args_schema: Any, kwargs_schema: Any) -> Any: ...
