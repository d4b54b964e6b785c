# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.autograd.graph
from torch._ops import OpOverload
from torch._tensor import Tensor
from typing import Any as _typing_Any
from weakref import WeakKeyDictionary
import contextlib
from collections import defaultdict
from typing import *
from typing_extensions import Self
import enum
from weakref import ReferenceType
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from typing import overload, ParamSpec, TypeVar
_DEFAULT_DETERMINISM_MODE: str
_T = TypeVar('_T')
_P = ParamSpec('_P')
_checkpoint_debug_enabled: bool | None
@contextlib.contextmanager
def set_checkpoint_debug_enabled(enabled: bool | None) -> _typing_Any: ...
def detach_variable(inputs: Tuple[Any, ...]) -> Tuple[torch.Tensor, ...]: ...
def check_backward_validity(inputs: Iterable[Any]) -> None: ...
def _get_device_module(device: _typing_Any = 'cuda') -> _typing_Any: ...
class DefaultDeviceType:
    _default_device_type: str | None = None
    @staticmethod
    def set_device_type(device: str = 'cuda') -> None: ...
    @staticmethod
    def get_device_type() -> str: ...
def _infer_device_type(*args: _typing_Any) -> _typing_Any: ...
def get_device_states(*args: _typing_Any) -> Tuple[List[int], List[torch.Tensor]]: ...
def set_device_states(
    devices: _typing_Any,
    states: _typing_Any,
    *,
    device_type: _typing_Any = None,
) -> None: ...
def _get_autocast_kwargs(
    device_type: _typing_Any = 'cuda',
) -> tuple[_typing_Any, dict[_typing_Any, _typing_Any]]: ...
class CheckpointFunction(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: _typing_Any,
        run_function: _typing_Any,
        preserve_rng_state: _typing_Any,
        *args: _typing_Any,
    ) -> _typing_Any: ...
    @staticmethod
    def backward(ctx: _typing_Any, *args: _typing_Any) -> _typing_Any: ...
def noop_context_fn() -> tuple[_typing_Any, _typing_Any]: ...
class _CheckpointedFunction:
    def __init__(self, function: _typing_Any, **checkpoint_kwargs: _typing_Any) -> None: ...
    def __call__(self, *args: _typing_Any, **kwargs: _typing_Any) -> _typing_Any: ...
    def __get__(self, instance: _typing_Any, owner: _typing_Any = None) -> _typing_Any: ...
    function: _typing_Any
    checkpoint_kwargs: dict[str, _typing_Any]
def _make_checkpoint_wrapper(
    function: _typing_Any,
    **checkpoint_kwargs: _typing_Any,
) -> _CheckpointedFunction: ...
@overload
def checkpoint(
    function: Callable[..., _T],
    *args: Any,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    context_fn: Callable[[], Tuple[ContextManager, ContextManager]] = ...,
    determinism_check: str = ...,
    debug: bool = False,
    early_stop: bool = True,
    respect_saved_tensors_hooks: bool | None = None,
    **kwargs: Any,
) -> _T: ...
@overload
def checkpoint(
    function: None = None,
    *,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    context_fn: Callable[[], Tuple[ContextManager, ContextManager]] = ...,
    determinism_check: str = ...,
    debug: bool = False,
    early_stop: bool = True,
    respect_saved_tensors_hooks: bool | None = None,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def _checkpoint_impl(
    function: _typing_Any,
    args: _typing_Any,
    kwargs: _typing_Any,
    *,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    context_fn: Callable[[], Tuple[ContextManager, ContextManager]] = ...,
    determinism_check: str = ...,
    debug: bool = False,
    early_stop: bool = True,
    respect_saved_tensors_hooks: bool | None = None,
) -> _typing_Any: ...
def checkpoint_sequential(
    functions: _typing_Any,
    segments: _typing_Any,
    input: _typing_Any,
    use_reentrant: _typing_Any = None,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def _internal_assert(cond: _typing_Any) -> None: ...
_enable_checkpoint_early_stop: bool | None
@contextlib.contextmanager
def set_checkpoint_early_stop(enable: bool) -> _typing_Any: ...
class _Handle: ...
class _Holder:
    def __init__(self) -> None: ...
    handles: dict[int, _Handle | None]
class _CheckpointFrame:
    def __init__(
        self,
        recompute_fn: _typing_Any,
        early_stop: _typing_Any,
        unpack_error_cb: _typing_Any,
        metadata_fn: _typing_Any,
    ) -> None: ...
    def save_inputs(self, *args: _typing_Any) -> None: ...
    def get_inputs(self) -> list[_typing_Any]: ...
    def check_recomputed_tensors_match(self, gid: _typing_Any) -> None: ...
    recompute_fn: _typing_Any
    saved_args: list[_typing_Any]
    weak_holders: list[ReferenceType[_typing_Any]]
    recomputed: defaultdict[int, WeakKeyDictionary[_Handle, Tensor]]
    recomp_counter: defaultdict[int, int]
    is_recomputed: defaultdict[int, bool]
    early_stop: _typing_Any
    metadata_fn: _typing_Any
    unpack_error_cb: _typing_Any
    x_metadatas: list[_typing_Any]
    forward_completed: bool
    ignore_saved_mismatch: bool
_debug_tip_msg: str
_checkpoint_error_template: str
class CheckpointError(RuntimeError): ...
def _get_debug_context_and_cb() -> Tuple[Callable[[], Any], Callable[[CheckpointError], None]]: ...
def _default_meta_extractor(x: torch.Tensor) -> Dict[str, Any]: ...
_allowed_determinism_checks_to_fns: Dict[str, Callable[[torch.Tensor], Any]]
class _StopRecomputationError(Exception): ...
def _current_user_saved_tensors_hooks() -> _typing_Any: ...
class _checkpoint_internal_hook(torch.autograd.graph.saved_tensors_hooks):
    def __enter__(self) -> None: ...
    def __exit__(self, *args: _typing_Any) -> None: ...
class _recomputation_hook(_checkpoint_internal_hook):
    def __init__(self, target_frame_ref: ReferenceType, gid: GraphExecGroup | int) -> None: ...
@torch._disable_dynamo
def _run_fn_with_dynamo_disabled(
    fn: _typing_Any,
    *args: _typing_Any,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
class _checkpoint_hook(_checkpoint_internal_hook):
    def __init__(self, frame: _typing_Any) -> None: ...
def _is_compiling(func: _typing_Any, args: _typing_Any, kwargs: _typing_Any) -> bool: ...
class _VersionWrapper:
    def __init__(self, val: _typing_Any, unpack_hook: _typing_Any = None) -> None: ...
    def get_val(self, allow_cache_entry_mutation: _typing_Any) -> _typing_Any: ...
    val: Tensor | _typing_Any
    version: int | None
    unpack_hook: _typing_Any
def _detach_helper(x: _typing_Any) -> _typing_Any: ...
class SelectiveCheckpointContext:
    def __init__(self, *, is_recompute: _typing_Any, op_output: _typing_Any = None) -> None: ...
    is_recompute: _typing_Any
    op_output: _typing_Any
class CheckpointPolicy(enum.Enum):
    MUST_SAVE = 0
    PREFER_SAVE = 1
    MUST_RECOMPUTE = 2
    PREFER_RECOMPUTE = 3
    MUST_CPU_OFFLOAD = 4
    PREFER_CPU_OFFLOAD = 5
def _policy_from_bool(b: _typing_Any) -> _typing_Any: ...
SAC_IGNORED_OPS: set[_typing_Any | OpOverload[..., _typing_Any]]
def _sac_storage_key(func: _typing_Any, args: _typing_Any) -> _typing_Any: ...
class _CachingTorchDispatchMode(TorchDispatchMode):
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
    def __init__(
        self,
        policy_fn: _typing_Any,
        storage: _typing_Any,
        ac_graph_id: _typing_Any = None,
    ) -> None: ...
    def __torch_dispatch__(
        self,
        func: _typing_Any,
        types: _typing_Any,
        args: _typing_Any = (),
        kwargs: _typing_Any = None,
    ) -> _typing_Any: ...
    policy_fn: _typing_Any
    storage: _typing_Any
    ac_graph_id: _typing_Any
    respect_saved_tensors_hooks: bool | None
    func_counter: dict[_typing_Any, int]
_RECOMPUTE: object
_CONSUMED: object
_SAC_MISMATCH_MSG: str
class _CachedTorchDispatchMode(TorchDispatchMode):
    @classmethod
    def ignore_compile_internals(cls) -> bool: ...
    def __init__(
        self,
        policy_fn: _typing_Any,
        storage: _typing_Any,
        allow_cache_entry_mutation: _typing_Any = False,
    ) -> None: ...
    def __enter__(self) -> _typing_Any: ...
    def __torch_dispatch__(
        self,
        func: _typing_Any,
        types: _typing_Any,
        args: _typing_Any = (),
        kwargs: _typing_Any = None,
    ) -> _typing_Any: ...
    storage: _typing_Any
    allow_cache_entry_mutation: _typing_Any
    func_counter: dict[_typing_Any, int]
def create_selective_checkpoint_contexts(
    policy_fn_or_list: _typing_Any,
    allow_cache_entry_mutation: _typing_Any = False,
) -> tuple[_CachingTorchDispatchMode, _CachedTorchDispatchMode]: ...
def _checkpoint_without_reentrant_generator(
    fn: _typing_Any,
    preserve_rng_state: _typing_Any = True,
    context_fn: Callable[[], Tuple[ContextManager, ContextManager]] = ...,
    determinism_check: str = ...,
    debug: bool = False,
    early_stop: bool = True,
    *args: _typing_Any,
    respect_saved_tensors_hooks: bool | None = None,
    **kwargs: _typing_Any,
) -> _typing_Any: ...
def _checkpoint_without_reentrant_generator_impl(
    fn: _typing_Any,
    args: _typing_Any,
    kwargs: _typing_Any,
    *,
    preserve_rng_state: _typing_Any = True,
    context_fn: Callable[[], Tuple[ContextManager, ContextManager]] = ...,
    determinism_check: str = ...,
    debug: bool = False,
    early_stop: bool = True,
    respect_saved_tensors_hooks: bool | None = None,
) -> _typing_Any: ...
class GraphExecGroup:
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: object) -> None: ...
    @classmethod
    def _get_current_group(cls) -> GraphExecGroup | None: ...
__all__ = [
    'checkpoint',
    'checkpoint_sequential',
    'CheckpointError',
    'CheckpointFunction',
    'check_backward_validity',
    'detach_variable',
    'get_device_states',
    'set_device_states',
    'noop_context_fn',
    'set_checkpoint_early_stop',
    'DefaultDeviceType',
    'set_checkpoint_debug_enabled',
    'CheckpointPolicy',
    'SelectiveCheckpointContext',
    'create_selective_checkpoint_contexts',
    'SAC_IGNORED_OPS',
    'GraphExecGroup',
]
