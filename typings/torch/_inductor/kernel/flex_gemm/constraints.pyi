# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from collections.abc import Sequence
from typing import Any, Final
from torch._inductor.kernel.gemm_epilogue import GemmReductionGeometry
LOCAL_REDUCE_FEED_MAIN_ARG_NAME: Final = 'local_reduce0'
LOCAL_REDUCE_COMBINE_FN_SUFFIX: Final = '_local_reduce_combine_fn'
LOCAL_REDUCE_FINALIZE_FN_SUFFIX: Final = '_local_reduce_finalize_fn'
LOCAL_REDUCE_COMBINE_KEY_SUFFIX: Final = ':local_reduce_combine'
LOCAL_REDUCE_FINALIZE_KEY_SUFFIX: Final = ':local_reduce_finalize'
LOCAL_REDUCE_FRAGMENT_WIDTH: int
LOCAL_REDUCE_FEED_MAIN_AXIS_ERROR: str
LOCAL_REDUCE_FEED_MAIN_SAME_WARP_ERROR: str
LOCAL_REDUCE_FEED_MAIN_AXIS1_FRAGMENT_ERROR: str
LOCAL_REDUCE_DIVISIBLE_SHAPE_ERROR: str
LOCAL_REDUCE_GROUP_POSITIVE_ERROR: str
LOCAL_REDUCE_AXIS_ERROR: str
LOCAL_REDUCE_TENSORSSA_GROUP_SIZE_ERROR: str
LOCAL_REDUCE_TENSORSSA_FRAGMENT_MULTIPLE_ERROR: str
LOCAL_REDUCE_TENSORSSA_FRAGMENT_DIVISIBLE_ERROR: str
LOCAL_REDUCE_PARTIAL_OUTPUT_CONTRACT_ERROR: str
LOCAL_REDUCE_MIXED_GROUPED_LAYOUT_ERROR: str
LOCAL_REDUCE_DENSE_MM_SCOPE_ERROR: str
LOCAL_REDUCE_C_ALPHA_BETA_ERROR: str
LOCAL_REDUCE_SWAP_AB_ERROR: str
LOCAL_REDUCE_AUX_TENSORSSA_ERROR: str
LOCAL_REDUCE_AUX_OUTPUT_CONTRACT_ERROR: str
LOCAL_REDUCE_ONE_PHYSICAL_VALUE_ERROR: str
LOCAL_REDUCE_SINGLE_PHYSICAL_FINALIZE_ERROR: str
LOCAL_REDUCE_POST_POINTWISE_FINALIZE_ERROR: str
LOCAL_REDUCE_FINALIZE_SCALAR_ONLY_ERROR: str
LOCAL_REDUCE_SOURCE_EXPRESSION_ERROR: str
LOCAL_REDUCE_CONFIG_ERROR: str
LOCAL_REDUCE_EXPLICIT_DTYPE_ERROR: str
LOCAL_REDUCE_INNERMOST_GROUPED_DIM_ERROR: str
LOCAL_REDUCE_GROUPED_RESHAPE_ERROR: str
LOCAL_REDUCE_MIXED_MATCH_ERROR: str
LOCAL_REDUCE_FEED_MAIN_MIXED_MATCH_ERROR: str
FLEX_GEMM_OUTPUT_PLAN_NODE_ERROR: str
FLEX_GEMM_OUTPUT_TENSOR_ERROR: str
LOCAL_REDUCE_MATCH_NODE_ERROR: str
LOCAL_REDUCE_OUTPUT_PLAN_NODE_ERROR: str
LOCAL_REDUCE_RUNTIME_OUT_ERROR: str
LOCAL_REDUCE_RUNTIME_DENSE_MM_ERROR: str
LOCAL_REDUCE_OUT_SHAPE_ERROR: str
LOCAL_REDUCE_CALLBACKS_REQUIRED_ERROR: str
FLEX_GEMM_OUTPUT_CONTRACTION_COMPOSITION_ERROR: str
FLEX_GEMM_OUTPUT_CONTRACTION_CAPTURE_ERROR: str
FLEX_GEMM_CHUNKED_OUTPUT_CONTRACTION_REDUCE_ERROR: str
FLEX_GEMM_CHUNKED_CONTIGUOUS_B_ERROR: str
FLEX_GEMM_OUTPUT_CONTRACTION_SHAPE_ERROR: str
FLEX_GEMM_MAIN_OUTPUT_SHAPE_ERROR: str
def statically_known_multiple(value: Any, divisor: int) -> bool: ...
def is_flex_gemm_partial_reduction_shape(
    aux_size: Sequence[Any],
    output_size: Sequence[Any],
) -> bool: ...
def local_reduce_unsupported_tensorssa_error(
    reduction: Any,
    *,
    value_only: bool = False,
) -> NotImplementedError: ...
def validate_local_reduce_group_axis(group: int, axis: int) -> None: ...
def validate_local_reduce_selected_dim_divisible(
    shape: Sequence[Any],
    group: int,
    axis: int,
) -> None: ...
def validate_local_reduce_tensorssa_group_size(axis: int, group: int) -> None: ...
def local_reduce_needs_physical_callbacks(axis: int, group: int) -> bool: ...
def validate_local_reduce_runtime_dense_mm(ndim: int) -> None: ...
def validate_local_reduce_out_shape(
    actual_shape: Sequence[Any],
    expected_shape: Sequence[Any],
) -> None: ...
def validate_local_reduce_feed_main_capability(axis: int, group: int) -> None: ...
def local_reduce_compressed_shape(
    shape: Sequence[Any],
    group: int,
    axis: int,
) -> tuple[Any, ...]: ...
def validate_local_reduce_no_c_alpha_beta(
    effective_C: Any | None,
    alpha: float,
    beta: float,
) -> None: ...
def validate_flex_gemm_local_reduce_config(config: Any, group: int, axis: int) -> bool: ...
def flex_gemm_local_reduce_candidate_groups(config: Any, axis: int) -> tuple[int, ...]: ...
def max_flex_gemm_local_reduce_group_for_configs(
    configs: Sequence[Any],
    axis: int,
) -> int | None: ...
def flex_gemm_local_reduce_config_error(configs: Sequence[Any], group: int, axis: int) -> str: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmOutputContraction:
    group: int
    chunked: bool = False
    def __post_init__(self) -> None: ...
    @property
    def concat_layout(self) -> tuple[str, ...]: ...
    def validate_quack(self, device_capacity: int) -> None: ...
def output_contraction_capture_supported(kind: str, is_boolean: bool) -> bool: ...
def output_contraction_config_supported(config: Any, n: Any) -> bool: ...
FlexGemmLocalReduceGeometry = GemmReductionGeometry
@dataclasses.dataclass(frozen=True)
class FlexGemmLocalReduceCallbacks:
    combine_fn: Any
    finalize_fn: Any
    def __post_init__(self) -> None: ...
