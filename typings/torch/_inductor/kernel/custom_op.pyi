# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._library
import torch._library.custom_ops
import torch._ops
import torch.fx
from logging import Logger
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol
from typing_extensions import NotRequired, TypedDict
import torch
from torch._inductor.ir import Buffer, Layout, TensorBox
from torch._inductor.select_algorithm import ExternKernelChoice
log: Logger
DEFAULT_RANGE_UPPER_BOUND: int
class DispatchOnConfig(TypedDict):
    tensor_name: str
    dim: int
    range_upper_bound: NotRequired[int]
class _AutotuneChoice(Protocol):
    name: str
    gm: torch.fx.GraphModule | None
    config_patches: dict[str, Any]
    decomposition: Callable[..., Any] | None
    decomposition_kwargs: dict[str, Any]
    layout: Layout
    def output_node(self) -> TensorBox: ...
@dataclass(frozen=True)
class RangeBounds:
    start: int
    end: int | float
    def __post_init__(self) -> None: ...
    def contains(self, value: int) -> bool: ...
    def __str__(self) -> str: ...
@dataclass(frozen=True)
class ImplConfig:
    impl_name: str
    impl_func: Callable[..., Any] = field()
    kwargs: dict[str, Any] = field(default_factory=dict)
    config_patches: dict[str, Any] = field(default_factory=dict)
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...
    def __str__(self) -> str: ...
@dataclass
class RangeImplGroup:
    impl_config: ImplConfig
    ranges: list[RangeBounds] = field(default_factory=list)
    def add_range(self, range_bounds: RangeBounds) -> None: ...
    def __str__(self) -> str: ...
    @property
    def impl_name(self) -> str: ...
    @property
    def impl_func(self) -> Callable[..., Any]: ...
    @property
    def impl_kwargs(self) -> dict[str, Any]: ...
    @property
    def config_patches(self) -> dict[str, Any]: ...
def _detect_collective_ops(choices: list[Any]) -> bool: ...
class CustomOpConfig:
    def __init__(
        self,
        decomposition: Callable[..., Any] | None = None,
        config_patches: dict[str, Any] | None = None,
        **params: Any,
    ) -> None: ...
    def get_decomposition(
        self,
        default_impl: Callable[..., Any] | None = None,
    ) -> Callable[..., Any]: ...
    def __repr__(self) -> str: ...
    decomposition: Callable[..., Any] | None
    config_patches: dict[str, Any]
    params: dict[str, Any]
def _extract_tensor_inputs(
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    op_overload: torch._ops.OpOverload,
) -> tuple[list[Any], dict[str, Any]]: ...
def _merge_config_and_runtime_kwargs(
    config_params: dict[str, Any],
    runtime_kwargs: dict[str, Any],
) -> dict[str, Any]: ...
def _adapt_user_input_gen_fns(
    inputs: list[Any],
    op_overload: torch._ops.OpOverload,
    user_input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]],
) -> dict[int, Callable[[Any], torch.Tensor]]: ...
def _group_ranges_by_impl(
    range_to_best_impl: dict[RangeBounds, ImplConfig],
) -> list[RangeImplGroup]: ...
def _create_ranges_from_split_points(
    split_points: list[int],
) -> list[tuple[int, int] | tuple[int, float]]: ...
def _create_range_input_gen_fn(
    base_gen_fn: Callable[[torch.Tensor], torch.Tensor],
    dim_index: int,
    range_start: int,
    range_end: int | float,
    range_upper_bound: int,
) -> Callable[[torch.Tensor], torch.Tensor]: ...
def _default_input_gen_fn(fake_tensor: torch.Tensor) -> torch.Tensor: ...
def _create_fallback_choice(op_overload: torch._ops.OpOverload) -> ExternKernelChoice: ...
def autotune_custom_op(
    name: str,
    decompositions: list[Callable[..., Any]],
    inputs: list[torch.fx.Node],
    non_tensor_args: list[dict[str, Any]],
    op_overload: torch._ops.OpOverload,
    user_input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]] | None = None,
    config_patches_list: list[dict[str, Any]] | None = None,
    min_speedup_threshold: float = 1.0,
    benchmark_with_cudagraphs: bool = False,
) -> tuple[TensorBox, _AutotuneChoice]: ...
def _generate_dynamic_configs(
    tensor_inputs: list[Buffer],
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]],
    op_overload: torch._ops.OpOverload,
    operation_name: str,
) -> list[CustomOpConfig]: ...
def _prepare_configs_and_decompositions(
    processed_configs: list[CustomOpConfig] | None,
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]] | None,
    tensor_inputs: list[Any],
    default_impl: Callable[..., Any],
    op_overload: torch._ops.OpOverload,
    runtime_kwargs: dict[str, Any],
    name: str,
) -> tuple[list[Callable[..., Any]], list[dict[str, Any]], list[dict[str, Any]]]: ...
def _standard_lowering_fn(
    processed_configs: list[CustomOpConfig],
    default_impl: Callable[..., Any],
    name: str,
    op_overload: torch._ops.OpOverload,
    input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]] | None,
    tensor_inputs: list[Any],
    runtime_kwargs: dict[str, Any],
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]] | None = None,
    min_speedup_threshold: float = 1.0,
    benchmark_with_cudagraphs: bool = False,
) -> Any: ...
def _apply_config_patches_recursive(
    operations: list[Any],
    config_patches: dict[str, Any],
) -> None: ...
def _lower_single_impl(
    impl: Callable[..., Any],
    impl_kwargs: dict[str, Any],
    runtime_kwargs: dict[str, Any],
    tensor_inputs: list[Any],
    name: str,
    config_patches: dict[str, Any] | None = None,
) -> Any: ...
def _range_based_lowering_fn(
    processed_configs: list[CustomOpConfig],
    default_impl: Callable[..., Any],
    name: str,
    op_overload: torch._ops.OpOverload,
    input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]] | None,
    tensor_name: str,
    dim_index: int,
    ranges: list[tuple[int, int | float]],
    tensor_inputs: list[Any],
    runtime_kwargs: dict[str, Any],
    range_upper_bound: int,
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]] | None = None,
    min_speedup_threshold: float = 1.0,
    benchmark_with_cudagraphs: bool = False,
) -> Any: ...
def _create_autotuning_lowering(
    processed_configs: list[CustomOpConfig],
    default_impl: Callable[..., Any],
    name: str,
    op_overload: torch._ops.OpOverload,
    input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]] | None,
    range_upper_bound: int,
    is_range_based: bool = False,
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]] | None = None,
    dispatch_on: tuple[str, int] | None = None,
    split_points: list[int] | None = None,
    min_speedup_threshold: float = 1.0,
    benchmark_with_cudagraphs: bool = False,
) -> Callable[..., Any]: ...
def register_custom_op_autotuning(
    custom_op: torch._library.custom_ops.CustomOpDef | torch._ops.OpOverload,
    configs: list[CustomOpConfig] | list[Callable[..., Any]] | None = None,
    config_generator: Callable[[dict[str, torch.Tensor]], list[CustomOpConfig]] | None = None,
    name: str | None = None,
    input_gen_fns: dict[str, Callable[[torch.Tensor], torch.Tensor]] | None = None,
    dispatch_on: DispatchOnConfig | None = None,
    split_points: list[int] | None = None,
    min_speedup_threshold: float = 1.0,
    benchmark_with_cudagraphs: bool = False,
) -> None: ...
__all__ = ['autotune_custom_op', 'register_custom_op_autotuning', 'CustomOpConfig']
