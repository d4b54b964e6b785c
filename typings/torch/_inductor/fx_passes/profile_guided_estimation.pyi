# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from typing import cast
import functools
from dataclasses import dataclass, field
from typing import Any
import torch
import torch.fx as fx
log: Logger
def _rank_stride(ranks: tuple[int, ...]) -> int | None: ...
@dataclass
class CollectiveRecord:
    collective_name: str
    pg_ranks: tuple[int, ...]
    group_size: int
    in_nelems: int
    out_nelems: int
    dtype: str
    duration_us: float
@dataclass
class OpRecord:
    op_name: str
    input_shapes: tuple[tuple[int, ...], ...]
    input_strides: tuple[tuple[int, ...], ...]
    dtype: torch.dtype | None
    duration_us: float
def _to_nested_tuple(x: Any) -> Any: ...
@dataclass
class ProfileData:
    collectives: list[CollectiveRecord] = field(default_factory=list)
    ops: list[OpRecord] = field(default_factory=list)
    pg_configs: dict[str, tuple[int, ...]] = field(default_factory=dict)
    _collective_index: dict[tuple[str, tuple[int, ...], str], list[tuple[int, float]]] = field(default_factory=dict)
    _collective_index_by_mesh_dim: dict[tuple[str, int, int, str], list[tuple[int, float]]] = field(default_factory=dict)
    _pg_count_by_mesh_dim: dict[tuple[int, int], int] = field(default_factory=dict)
    _op_index: dict[tuple[str, tuple[tuple[int, ...], ...], tuple[tuple[int, ...], ...], torch.dtype | None], float] = field(default_factory=dict)
    _pg_peak_bw: dict[tuple[int, ...], float] = field(default_factory=dict)
    _mesh_dim_peak_bw: dict[tuple[int, int], float] = field(default_factory=dict)
    def load(self, trace_path: str) -> None: ...
    def _parse_pg_configs(self, data: dict[str, Any]) -> None: ...
    def _parse_events(self, data: dict[str, Any]) -> None: ...
    def _parse_ranks(self, ranks_str: str, pg_name: str) -> tuple[int, ...]: ...
    def _parse_op(self, name: str, args: dict[str, Any], total_dur: float) -> None: ...
    def _build_indices(self) -> None: ...
    def get_collective_keys(self) -> list[tuple[str, tuple[int, ...], str]]: ...
    @property
    def op_count(self) -> int: ...
    def get_op_names(self) -> list[str]: ...
    @staticmethod
    def _dtype_elem_bytes(dtype: str) -> int: ...
    @staticmethod
    def _normalize_collective_name(name: str) -> str: ...
    EXTRAPOLATION_CAP = cast(float, ...)
    def _estimate_with_pg_bandwidth(
        self,
        pg_ranks: tuple[int, ...],
        nelems: int,
        dtype: str,
    ) -> float | None: ...
    def lookup_collective(
        self,
        collective_name: str,
        pg_ranks: tuple[int, ...],
        nelems: int,
        dtype: str,
    ) -> tuple[float, str] | None: ...
    def _interpolate_log_log(
        self,
        entries: list[tuple[int, float]],
        target_nelems: int,
    ) -> float | None: ...
    def lookup_op(
        self,
        op_name: str,
        input_shapes: tuple[tuple[int, ...], ...],
        input_strides: tuple[tuple[int, ...], ...],
        dtype: torch.dtype | None,
    ) -> float | None: ...
@functools.cache
def _dtype_to_nccl_str(dtype: torch.dtype) -> str: ...
def _get_node_dtype(node: fx.Node) -> torch.dtype | None: ...
def _fx_target_to_profile_name(node: fx.Node) -> str | None: ...
def _get_node_input_shapes_and_strides(
    node: fx.Node,
) -> tuple[tuple[tuple[int, ...], ...], tuple[tuple[int, ...], ...]] | None: ...
def _is_collective_node(node: fx.Node) -> bool: ...
def _get_collective_info(node: fx.Node) -> tuple[str, tuple[int, ...], int, str] | None: ...
class ProfileGuidedEstimator:
    def __init__(
        self,
        trace_path: str,
        diagnostics_gm: torch.fx.GraphModule | None = None,
    ) -> None: ...
    def _log_profile_vs_analytical_comparison(
        self,
        diagnostics_gm: torch.fx.GraphModule | None,
    ) -> None: ...
    def __call__(self, node: fx.Node, override_size: int | None = None) -> float | None: ...
    def _estimate_collective(self, node: fx.Node, override_size: int | None) -> float | None: ...
    def _estimate_op(self, node: fx.Node) -> float | None: ...
    profile: ProfileData
