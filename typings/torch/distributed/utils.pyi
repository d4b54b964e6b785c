# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.nn
from collections import OrderedDict
from collections.abc import Callable, Container
from typing import Any, Optional, overload, TypeVar
import torch
import torch.distributed as dist
from torch import nn
from torch.nn.utils.rnn import PackedSequence
def _pack_kwargs(*args: Any, **kwargs: Any) -> tuple[tuple[Any, ...], tuple[str, ...]]: ...
def _cast_forward_inputs(
    dtype: torch.dtype | None,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
def _unpack_kwargs(
    flat_args: tuple[Any, ...],
    kwarg_keys: tuple[str, ...],
) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
S = TypeVar('S', dict, list, tuple)
T = TypeVar('T', torch.Tensor, PackedSequence)
@overload
def _recursive_to(
    inputs: S,
    target_device: torch.device,
    use_side_stream_for_tensor_copies: bool,
) -> list[S]: ...
@overload
def _recursive_to(
    inputs: T,
    target_device: torch.device,
    use_side_stream_for_tensor_copies: bool,
) -> tuple[T]: ...
def _p_assert(cond: Any, s: str, raise_assertion_error: bool = True) -> None: ...
def _alloc_storage(tensor: torch.Tensor, size: torch.Size) -> None: ...
def _free_storage(tensor: torch.Tensor) -> None: ...
Q = TypeVar('Q')
R = TypeVar('R', dict, list, tuple, set, OrderedDict, PackedSequence, Any)
@overload
def _apply_to_tensors(fn: Callable[[torch.Tensor], Q], container: torch.Tensor) -> Q: ...
@overload
def _apply_to_tensors(fn: Callable[[torch.Tensor], Any], container: R) -> R: ...
def _to_kwargs(
    inputs: tuple[Any, ...],
    kwargs: dict[str, Any] | None,
    target_device: torch.device,
    use_side_stream_for_tensor_copies: bool,
) -> tuple[tuple[Any, ...], tuple[dict[str, Any], ...]]: ...
def _verify_param_shape_across_processes(
    process_group: dist.ProcessGroup,
    tensors: list[torch.Tensor],
    logger: Optional[dist.Logger] = None,
) -> Any: ...
def _sync_module_states(
    module: nn.Module,
    process_group: dist.ProcessGroup,
    broadcast_bucket_size: int,
    src: int,
    params_and_buffers_to_ignore: Container[str],
    broadcast_buffers: bool = True,
) -> None: ...
def _sync_params_and_buffers(
    process_group: dist.ProcessGroup,
    module_states: list[torch.Tensor],
    broadcast_bucket_size: int,
    src: int,
) -> None: ...
def _replace_by_prefix(state_dict: dict[str, Any], old_prefix: str, new_prefix: str) -> None: ...
def _data_ptr_allocated(tensor: torch.Tensor) -> bool: ...
def _get_root_modules(modules: list[nn.Module]) -> list[nn.Module]: ...
__all__ = []
