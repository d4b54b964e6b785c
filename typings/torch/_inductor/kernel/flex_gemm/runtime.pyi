# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from typing import Any
import torch
from torch._inductor.kernel.flex_gemm.constraints import (
    FlexGemmLocalReduceCallbacks,
    FlexGemmLocalReduceGeometry,
    FlexGemmOutputContraction,
)
from torch._inductor.heuristics.template.flex_gemm import GemmConfigKey
_SWAPPED_ARG_KIND: dict[str, str]
def inductor_quack_cache_dir() -> str: ...
def check_matrix(name: str, tensor: torch.Tensor, expected_ndim: int | None = None) -> None: ...
def check_same_device(a: torch.Tensor, b: torch.Tensor, *rest: torch.Tensor) -> None: ...
def check_broadcast_shape(
    name: str,
    shape: torch.Size,
    expected_shape: tuple[int, ...],
) -> None: ...
def check_matrix_major_layout(name: str, tensor: torch.Tensor) -> None: ...
def check_matrix_row_major_layout(name: str, tensor: torch.Tensor) -> None: ...
def check_epilogue_arg_kinds(epilogue_arg_kinds: tuple[str, ...]) -> None: ...
def infer_epilogue_arg_kind(a: torch.Tensor, b: torch.Tensor, arg: torch.Tensor) -> str: ...
def validate_epilogue_arg_shape(
    a: torch.Tensor,
    b: torch.Tensor,
    arg: torch.Tensor,
    kind: str,
) -> None: ...
def resolve_epilogue_arg_kinds(
    a: torch.Tensor,
    b: torch.Tensor,
    epilogue_args: tuple[torch.Tensor, ...],
    epilogue_arg_kinds: tuple[str, ...],
) -> tuple[str, ...]: ...
def quack_epilogue_arg(arg: torch.Tensor) -> torch.Tensor: ...
def split_epilogue_args(
    epilogue_args: tuple[torch.Tensor, ...],
    epilogue_arg_kinds: tuple[str, ...],
) -> tuple[tuple[torch.Tensor, ...], tuple[torch.Tensor, ...], tuple[torch.Tensor, ...], tuple[torch.Tensor, ...]]: ...
def normalize_c(
    C: torch.Tensor | None,
    expected_shape: tuple[int, ...],
    beta: float,
) -> torch.Tensor | None: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmRuntimeLocalReducePlan:
    geometry: FlexGemmLocalReduceGeometry
    out: torch.Tensor | None = None
    callbacks: FlexGemmLocalReduceCallbacks | None = None
    feeds_main: bool = False
    def __post_init__(self) -> None: ...
    @property
    def group(self) -> int: ...
    @property
    def axis(self) -> int: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmRuntimeOutputPlan:
    aux_outs: tuple[torch.Tensor, ...] = ()
    local_reduce: FlexGemmRuntimeLocalReducePlan | None = None
    output_contraction: FlexGemmOutputContraction | None = None
    def __post_init__(self) -> None: ...
    def output_shape(self, physical_shape: tuple[int, ...]) -> tuple[int, ...]: ...
def validate_runtime_local_reduce(
    plan: FlexGemmRuntimeLocalReducePlan | None,
    a: torch.Tensor,
    expected_shape: tuple[int, ...],
    effective_C: torch.Tensor | None,
    alpha: float,
    beta: float,
) -> None: ...
def local_reduce_callback_key(callback: Any, fallback_key: str) -> str: ...
def register_runtime_local_reduce_callbacks(
    local_reduce: FlexGemmRuntimeLocalReducePlan | None,
    epilogue_key: str,
) -> tuple[str | None, str | None]: ...
def local_reduce_gemm_act_kwargs(
    local_reduce: FlexGemmRuntimeLocalReducePlan | None,
    local_reduce_out: torch.Tensor | None,
    callback_keys: tuple[str | None, str | None],
) -> dict[str, Any]: ...
def dispatch_gemm_act(
    a: torch.Tensor,
    b: torch.Tensor,
    C: torch.Tensor | None,
    out: torch.Tensor,
    output_plan: FlexGemmRuntimeOutputPlan,
    local_reduce_callback_keys: tuple[str | None, str | None],
    epilogue_key: str,
    epilogue_arg_kinds: tuple[str, ...],
    row_args: tuple[torch.Tensor, ...],
    col_args: tuple[torch.Tensor, ...],
    tile_args: tuple[torch.Tensor, ...],
    scalar_args: tuple[torch.Tensor, ...],
    alpha: float,
    beta: float,
    config: Any,
    device_capacity_override: tuple[int, int] | None = None,
) -> None: ...
def gemm_epilogue(
    a: torch.Tensor,
    b: torch.Tensor,
    epilogue_fn: Any,
    epilogue_key: str,
    *,
    C: torch.Tensor | None = None,
    alpha: float = 1.0,
    beta: float = 1.0,
    out_dtype: torch.dtype | None = None,
    out: torch.Tensor | None = None,
    output_plan: FlexGemmRuntimeOutputPlan = ...,
    epilogue_args: tuple[torch.Tensor, ...] = (),
    epilogue_arg_kinds: tuple[str, ...] = (),
    config_key: GemmConfigKey | None = None,
    config_is_lowering_validated: bool = False,
    expected_ndim: int | None = None,
    device_capacity_override: tuple[int, int] | None = None,
    stream: int | None = None,
    quack_cache_dir: str | None = None,
) -> torch.Tensor: ...
