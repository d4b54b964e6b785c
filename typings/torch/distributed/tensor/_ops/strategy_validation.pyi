# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.testing._internal.opinfo.core
import torch.utils
import torch.utils._python_dispatch
from argparse import ArgumentParser, Namespace
from torch._C import dtype as _torch__C_dtype
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
import torch
from torch._ops import OpOverload
from torch.distributed._local_tensor import LocalTensor
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor.placement_types import Partial, Placement
from torch.testing._internal.common_methods_invocations import SampleInput
from torch.testing._internal.opinfo import core as opinfo_core
ComboKey = tuple[tuple[str, ...], tuple[str, ...]]
PARTIAL_REDUCE_OPS: list[str]
SKIP_OPS: dict[str, str]
PlacementCombination = tuple[tuple[Placement, ...], tuple[Placement, ...]]
@dataclass
class Discrepancy:
    input_placements: tuple[str, ...]
    output_placements: tuple[str, ...]
    sample_idx: int
    input_shapes: tuple[tuple[int, ...], ...]
    discrepancy_type: str
    error_msg: str = ''
    scalar_args: tuple[Any, ...] = ()
    scalar_kwargs: dict[str, Any] = field(default_factory=dict)
    aten_op: OpOverload | None = None
    variant: str = ''
    sample: SampleInput | None = None
@dataclass
class ComparisonStats:
    true_positives: int = 0
    true_negatives: int = 0
    false_positives: list[Discrepancy] = field(default_factory=list)
    false_negatives: list[Discrepancy] = field(default_factory=list)
    total_samples: int = 0
    total_combinations: int = 0
    skip_reasons: dict[str, int] = field(default_factory=dict)
    no_dtensor_support: bool = False
    true_positives_by_op: dict[str, int] = field(default_factory=dict)
@dataclass
class _FalsePositiveMitigations:
    negated_sample: SampleInput | None = None
    negated_tensors: list[tuple[str, torch.Tensor]] | None = None
    negated_ground_truth: torch.Tensor | list[torch.Tensor] | None = None
    non_rounded_sample: SampleInput | None = None
    non_rounded_ground_truth: torch.Tensor | list[torch.Tensor] | None = None
    non_rounded_negated_sample: SampleInput | None = None
    non_rounded_negated_tensors: list[tuple[str, torch.Tensor]] | None = None
    non_rounded_negated_ground_truth: torch.Tensor | list[torch.Tensor] | None = None
def parse_placement(s: str) -> Placement | None: ...
def is_fully_replicated(placements: tuple[Placement, ...]) -> bool: ...
def is_trivial_shard(p: Placement, tensor_shape: tuple[int, ...]) -> bool: ...
def normalize_placement(p: Placement, tensor_shape: tuple[int, ...]) -> Placement: ...
def normalize_placement_str(p_str: str, shape: tuple[int, ...]) -> str: ...
def normalize_combo_key(
    combo_key: ComboKey,
    input_shapes: tuple[tuple[int, ...], ...],
    output_shapes: tuple[tuple[int, ...], ...],
) -> ComboKey: ...
def get_1d_input_placements_for_tensor(
    t: torch.Tensor,
    include_partial: bool = False,
) -> list[Placement]: ...
def get_1d_output_placements_for_tensor(t: torch.Tensor) -> list[Placement]: ...
def extract_tensors_from_sample(sample_input: SampleInput) -> list[tuple[str, torch.Tensor]]: ...
def _checkerboard_mask(
    tensor: torch.Tensor,
    tensor_idx: int = 0,
    mask_shift: int = 0,
) -> torch.Tensor: ...
def _create_partial_input(
    tensor: torch.Tensor,
    placement: Partial,
    world_size: int,
    tensor_idx: int = 0,
    mask_shift: int = 0,
) -> LocalTensor: ...
def _shard_tensors(
    tensors: list[tuple[str, torch.Tensor]],
    input_placements: tuple[Placement, ...],
    world_size: int,
    mesh: DeviceMesh,
    mask_shift: int = 0,
) -> list[LocalTensor | torch.Tensor]: ...
def _compare_outputs(
    local_output: Any,
    ground_truth: torch.Tensor | list[torch.Tensor],
    output_placements: tuple[Placement, ...],
    mesh: DeviceMesh,
    world_size: int,
) -> tuple[bool, str]: ...
def validate_combination(
    op: Callable[..., Any],
    sample_input: SampleInput,
    tensors: list[tuple[str, torch.Tensor]],
    combination: PlacementCombination,
    ground_truth: torch.Tensor | list[torch.Tensor],
    world_size: int = 2,
    mesh: DeviceMesh | None = None,
    mask_shift: int = 0,
) -> tuple[bool | None, str]: ...
def extract_tensors_from_args(
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> list[tuple[str, torch.Tensor]]: ...
def validate_aten_combination(
    aten_op: OpOverload,
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
    ground_truth: torch.Tensor | list[torch.Tensor],
    combination: PlacementCombination,
    world_size: int,
    mesh: DeviceMesh,
    mask_shift: int = 0,
) -> tuple[bool | None, str]: ...
def has_pmin_pmax(
    input_placements: tuple[Placement, ...],
    output_placements: tuple[Placement, ...],
) -> bool: ...
def has_any_partial(
    input_placements: tuple[Placement, ...],
    output_placements: tuple[Placement, ...],
) -> bool: ...
def negate_all_tensors(
    tensors: list[tuple[str, torch.Tensor]],
) -> list[tuple[str, torch.Tensor]]: ...
def create_fully_negated_sample(sample: SampleInput) -> SampleInput: ...
def _run_op_on_sample(op: Callable[..., Any], sample: SampleInput) -> Any: ...
def _extract_rules_from_op_strategy(
    op_strategy: Any,
    input_shapes: tuple[tuple[int, ...], ...],
    output_shapes: tuple[tuple[int, ...], ...],
) -> set[ComboKey]: ...
class _CaptureAtenOp(torch.utils._python_dispatch.TorchDispatchMode):
    def __init__(self, target_op_name: str = '') -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    target_op_name: str
    all_ops: list[tuple[OpOverload[..., Any], tuple[Any, ...], dict[str, Any], Any]]
    best_match: OpOverload[..., Any] | None
    best_match_args: tuple[Any, ...] | None
    best_match_kwargs: dict[str, Any] | None
    best_match_result: Any
def get_aten_op_for_sample(
    op: Callable[..., Any],
    sample: SampleInput,
    op_name: str = '',
) -> _CaptureAtenOp: ...
def query_single_dim_strategy(
    op_overload: OpOverload,
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
) -> list[list[Placement]] | None: ...
def get_opinfo_by_name(name: str) -> list[opinfo_core.OpInfo]: ...
def _find_opinfo_candidates(name: str) -> list[str]: ...
def resolve_op_names(patterns: list[str]) -> list[str]: ...
def _is_tensor_output(result: Any) -> bool: ...
def _to_ground_truth(result: Any) -> torch.Tensor | list[torch.Tensor]: ...
def _prepare_false_positive_mitigations(
    op: Callable[..., Any],
    sample: SampleInput,
    tensors: list[tuple[str, torch.Tensor]],
) -> _FalsePositiveMitigations: ...
def _query_dtensor_rules(
    aten_op: OpOverload | None,
    tensors: list[tuple[str, torch.Tensor]],
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
    input_shapes: tuple[tuple[int, ...], ...],
    output_shapes: tuple[tuple[int, ...], ...],
    world_size: int,
    verbose: bool,
) -> set[ComboKey]: ...
def _validate_with_mitigations(
    op: Callable[..., Any],
    sample: SampleInput,
    tensors: list[tuple[str, torch.Tensor]],
    input_placements: tuple[Placement, ...],
    output_placements: tuple[Placement, ...],
    ground_truth: torch.Tensor | list[torch.Tensor],
    world_size: int,
    mesh: DeviceMesh,
    mitigations: _FalsePositiveMitigations,
) -> bool | None: ...
@dataclass
class _AtenFalsePositiveMitigations:
    negated_args: tuple[Any, ...] | None = None
    negated_kwargs: dict[str, Any] | None = None
    negated_ground_truth: torch.Tensor | list[torch.Tensor] | None = None
def _negate_tensors_in_tree(tree: Any) -> Any: ...
def _prepare_aten_mitigations(
    aten_op: OpOverload,
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
) -> _AtenFalsePositiveMitigations: ...
def _validate_aten_with_mitigations(
    aten_op: OpOverload,
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
    input_placements: tuple[Placement, ...],
    output_placements: tuple[Placement, ...],
    ground_truth: torch.Tensor | list[torch.Tensor],
    world_size: int,
    mesh: DeviceMesh,
    mitigations: _AtenFalsePositiveMitigations,
) -> bool | None: ...
def _assert_keys_normalized(
    keys: set[ComboKey],
    input_shapes: tuple[tuple[int, ...], ...],
    output_shapes: tuple[tuple[int, ...], ...],
) -> None: ...
def _compare_rules(
    ground_truth_valid: set[ComboKey],
    dtensor_rules: set[ComboKey],
    input_shapes: tuple[tuple[int, ...], ...],
    output_shapes: tuple[tuple[int, ...], ...],
    sample_idx: int,
    scalar_args: tuple[Any, ...],
    scalar_kwargs: dict[str, Any],
    aten_op: OpOverload | None,
    variant: str,
    stats: ComparisonStats,
    sample: SampleInput | None = None,
    untestable: set[ComboKey] | None = None,
) -> None: ...
def _format_op_name(opinfo_name: str) -> str: ...
def _format_sample_repro(sample: SampleInput, aten_op: OpOverload | None = None) -> str: ...
def _print_discrepancy_section(
    title: str,
    discrepancies: list[Discrepancy],
    show_repro: int = 0,
) -> None: ...
def _print_comparison_summary(stats: ComparisonStats, show_repro: int = 0) -> None: ...
def _has_dtensor_support(aten_op: OpOverload) -> bool: ...
def _discover_aten_op(
    opinfos: list[opinfo_core.OpInfo],
    device: str,
    dtype: torch.dtype,
) -> OpOverload | None: ...
def _check_ground_truth(result: Any) -> torch.Tensor | list[torch.Tensor] | None: ...
def _validate_aten_op_for_sample(
    aten_op: OpOverload,
    captured_args: tuple[Any, ...],
    captured_kwargs: dict[str, Any],
    ground_truth: torch.Tensor | list[torch.Tensor],
    world_size: int,
    incorrect_only: bool,
    verbose: bool,
    sample_idx: int,
    variant: str,
    stats: ComparisonStats,
    sample: SampleInput | None = None,
) -> tuple[int, int]: ...
def compare_operator(
    op_name: str,
    device: str = 'cpu',
    dtype: torch.dtype = ...,
    world_size: int = 2,
    max_samples: int | None = None,
    verbose: bool = False,
    incorrect_only: bool = False,
    allow_composite: bool = False,
) -> ComparisonStats: ...
def get_registered_op_names() -> list[str]: ...
def report_registrations(verbose: bool = False) -> None: ...
parser: ArgumentParser
args: Namespace
dtype_map: dict[str, _torch__C_dtype]
dtype: _torch__C_dtype
op_names: list[str]
patterns: list[Any]
display_names: list[str]
op_results: list[tuple[str, ComparisonStats, float]]
display: str
op_start: float
stats: ComparisonStats
elapsed: float
reasons: str
skipped: int
skipped_str: str
formatted_results: list[tuple[str, ComparisonStats, float]]
col_widths: dict[str, int]
header: str
total_tp: int
total_fp: int
total_fn: int
total_time: float
fp_rules: set[tuple[tuple[str, ...], tuple[str, ...]]]
fn_rules: set[tuple[tuple[str, ...], tuple[str, ...]]]
n_fp: int
n_fn: int
fp_str: str
fn_str: str
i: int
op_name: str
e: Any
name: str
