# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from sympy import Expr  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch._inductor.ir import ComputedBuffer, InputBuffer
from torch.utils._ordered_set import OrderedSet
EpilogueFunctor = Any
Buffer = ComputedBuffer | InputBuffer
CutlassTupleType = Any
CutlassVisitorType = Any
CutlassArgType = Any
from cutlass_cppgen.backend.evt.ir.tensor import Tensor as CutlassTensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass_library import DataType, EpilogueScheduleType, TileDescription  # type: ignore[attr-defined, import-not-found, import-untyped]
_CUTLASS_C_DTYPES: OrderedSet[Any]
class EVTArgRenames:
    def __init__(self) -> None: ...
    def new_name(self, name: str) -> str: ...
    def get(self, name: str) -> str: ...
    buf_renames: dict[str, str]
def create_example_tensors(
    var_name_to_buffer_name: dict[str, str],
    name_to_buffer: dict[str, Buffer],
    size_hint_fn: Callable[[Expr | int], int],
) -> dict[str, CutlassTensor]: ...
def trace(
    fn_src: str,
    example_tensors: dict[str, CutlassTensor],
    accum_type: DataType,
    output_type: DataType,
    tile_description: TileDescription,
    epilogue_schedule: EpilogueScheduleType,
    name_to_buffer: dict[str, Buffer],
    size_hint_fn: Callable[[Expr | int], int],
    kernel_schedule: Any | None = None,
    device_type: str = 'cuda',
    **kwargs: dict[str, Any],
) -> tuple[str, str, str, EVTArgRenames]: ...
def _trace(
    fn_src: str,
    example_tensors: dict[str, CutlassTensor],
    cc: int,
    **kwargs: Any,
) -> EpilogueFunctor: ...
def _render_argument_type(
    epilogue_functor: EpilogueFunctor,
    name_to_buffer: dict[str, Buffer],
    size_hint_fn: Callable[[Expr | int], int],
) -> tuple[str, EVTArgRenames]: ...
def _get_arg_from_node(
    arg_ty: type,
    node: Buffer | None,
    size_hint_fn: Callable[[Expr | int], int],
    arg_renames: EVTArgRenames,
    constant_value: float | int | None = None,
) -> str: ...
