# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.onnx
import torch.utils
import torch.utils._pytree
from torch._tensor import Tensor
from torch.utils._pytree import TreeSpec
import contextlib
from typing import Any
import torch
from collections.abc import Callable, Sequence
import onnxruntime as ort  # type: ignore[import-not-found, import-untyped]
def _flatten_unflatten_for_dynamic_shapes(
    obj: Any,
    change_function: Callable[[torch.Tensor], Any] | None = None,
) -> Any: ...
def _infer_dynamic_dimensions(
    shape_list: Sequence[tuple[int, ...]],
    set_batch_dimension: bool = False,
) -> list[int]: ...
class InputCandidate:
    def __init__(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        clone: bool,
        cst_kwargs: dict[str, int | str | float | bool],
    ) -> None: ...
    def __str__(self) -> str: ...
    def __len__(self) -> int: ...
    def str_obs(self) -> str: ...
    def build_mappings(self) -> list[int | str]: ...
    @property
    def position_to_args_kwargs(self) -> list[int | str]: ...
    @property
    def n_tensors_for_args_kwargs(self) -> dict[int | str, int]: ...
    def _set_aligned_flat_list(
        self,
        aligned_flat_list: list[torch.Tensor | None],
        aligned_spec: torch.utils._pytree.PyTreeSpec,
    ) -> None: ...
    def align_with(
        self,
        best_candidate: InputCandidate,
        captured_inputs: dict[int | str, int],
        signature_names: list[str],
    ) -> None: ...
    @property
    def n_aligned_tensors(self) -> int: ...
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    flat_list: list[Any]
    spec: TreeSpec
    _position_to_args_kwargs: list[int | str] | None
    _n_tensors_for_args_kwargs: dict[int | str, int] | None
    cst_kwargs: dict[str, int | str | float | bool]
    aligned_spec: TreeSpec | None
    aligned_flat_list: list[Tensor | None] | None
class InputObserverInfo:
    def __init__(
        self,
        signature_names: list[str],
        default_values: dict[str, int | bool | str | float],
        value_if_missing: dict[str | int, Any],
        args_name_and_position: tuple[str, int] | None,
        kwargs_name: str | None,
    ) -> None: ...
    def __len__(self) -> int: ...
    def add_inputs(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None: ...
    def add_outputs(self, res: torch.Tensor | tuple[torch.Tensor, ...], latency: float) -> None: ...
    def align_inputs_none_values(self) -> None: ...
    def infer_dynamic_shapes(
        self,
        set_batch_dimension_for: set[int | str] | bool | None = None,
        return_flat: bool = False,
    ) -> tuple[dict[int, Any] | None, ...] | dict[str, dict[int, Any] | None]: ...
    def infer_arguments(
        self,
        index_or_candidate: InputCandidate | int | None = None,
        /,
        flat: bool = False,
        as_args_kwargs: bool = False,
    ) -> list[torch.Tensor | None] | tuple[torch.Tensor, ...] | dict[str, torch.Tensor] | tuple[list[torch.Tensor] | tuple[torch.Tensor, ...], dict[str, torch.Tensor]]: ...
    def _post_process_for_kwargs(self, kwargs: dict[str, Any]) -> dict[str, Any]: ...
    default_values: dict[str, int | bool | str | float]
    value_if_missing: dict[str | int, Any]
    inputs: list[InputCandidate]
    outputs_specs: list[TreeSpec]
    flat_outputs: list[list[Tensor | None]]
    latencies: list[float]
    args_name_and_position: tuple[str, int] | None
    kwargs_name: str | None
    signature_names: list[str]
    _best_candidate: InputCandidate | None
    _captured_inputs: dict[int | str, int] | None
class InputObserver:
    def __init__(self, value_if_missing: dict[str | int, Any] | None = None) -> None: ...
    def _replaced_method(
        self,
        *args: Any,
        _captured_method: Callable[..., Any] | None = None,
        _store_n_calls: int = 3,
        **kwargs: Any,
    ) -> Any: ...
    def num_obs(self) -> int: ...
    @contextlib.contextmanager
    def __call__(
        self,
        model: torch.nn.Module,
        store_n_calls: int = 3,
        method_name: str = 'forward',
    ) -> Any: ...
    def _check_captured(self) -> None: ...
    def infer_dynamic_shapes(
        self,
        set_batch_dimension_for: set[int | str] | bool | None = None,
    ) -> tuple[dict[int, Any] | None, ...] | dict[str, dict[int, Any] | None]: ...
    def infer_arguments(
        self,
        index_or_args_or_kwargs: tuple[Any] | dict[str, Any] | int | None = None,
        flat: bool = False,
        as_args_kwargs: bool = False,
    ) -> list[torch.Tensor | None] | tuple[torch.Tensor, ...] | dict[str, torch.Tensor] | tuple[list[torch.Tensor] | tuple[torch.Tensor, ...], dict[str, torch.Tensor]]: ...
    def check_discrepancies(
        self,
        onnx_program: torch.onnx.ONNXProgram,
        atol: float = 0.0001,
        rtol: float = 0.1,
        progress_bar: bool = False,
        initializer: Callable[[str | bytes], ort.InferenceSession] = ...,
        skip_none: bool = True,
    ) -> list[dict[str, str | int | float | bool]]: ...
    info: InputObserverInfo | None
    value_if_missing: dict[str | int, Any]
__all__ = ['InputObserver']
