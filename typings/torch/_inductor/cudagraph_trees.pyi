# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda
import torch.types
from _thread import LockType, _local
from itertools import count
from logging import Logger
from torch.cuda.graphs import CUDAGraph
from torch.cuda.streams import Stream
from weakref import ReferenceType
import contextlib
import dataclasses
import functools
import threading
from contextlib import AbstractContextManager
from enum import auto, Enum
from typing import Any, TypeVar
import torch.fx
from torch import Tensor
from torch._inductor.cudagraph_utils import (
    CheckInvariantStatus,
    FunctionID,
    ModelType,
    OutputType,
    PlaceholderInfo,
    WrappedFunction,
)
from torch.multiprocessing.reductions import StorageWeakRef
from torch.storage import UntypedStorage
from torch.utils._ordered_set import OrderedSet
from torch.utils.weak import TensorWeakRef
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from torch._guards import CompileId
from torch._inductor.utils import InputType
from torch.cuda import _POOL_HANDLE
from torch.types import _bool
StorageWeakRefPointer = int
StorageDataPtr = int
NBytes = int
S = TypeVar('S', bound=StorageWeakRefWrapper)
from torch._C import _cuda_CUDAAllocator_AllocatorState as AllocatorState
log: Logger
def format_inputs_log(inputs: list[Any]) -> str: ...
@dataclasses.dataclass(frozen=True)
class GraphID:
    id: int
def clear_cublass_cache() -> None: ...
@contextlib.contextmanager
def clear_cublas_manager() -> Generator[None, None, None]: ...
@contextlib.contextmanager
def disable_conv_cache_emptying() -> Generator[None, None, None]: ...
@contextlib.contextmanager
def enable_history_recording() -> Generator[None, None, None]: ...
def get_history_recording() -> AbstractContextManager[None]: ...
class TreeManagerContainer:
    def __init__(self, device_index: int) -> None: ...
    def _finalize_tensor(self) -> None: ...
    def finalize_cudagraphify_fn(self) -> None: ...
    def _finalize_tree_manager(self) -> None: ...
    def add_strong_reference(self, fn: Callable[..., Any]) -> None: ...
    def get_tree_manager(self) -> CUDAGraphTreeManager: ...
    tree_manager: CUDAGraphTreeManager | None
    live_cudagraphify_fns: int
    device_index: int
    live_storages_count: int
    graph: CUDAGraph | None
    lock: LockType
def _initialize_tls(local: threading.local) -> None: ...
local: _local
graph_capture_lock: LockType
class MarkStepBox:
    mark_step_counter: int = ...
def mark_step_begin() -> None: ...
def mark_warmup_incomplete() -> None: ...
def reset_cudagraph_trees() -> None: ...
def get_obj(local: Any, attr_name: str) -> Any: ...
def get_container(device_index: int) -> TreeManagerContainer: ...
def get_manager(
    device_index: int | None = None,
    create_if_none_exists: bool = True,
) -> CUDAGraphTreeManager | None: ...
def is_cudagraph_capture_sizes(int_key: int | tuple[int, ...]) -> bool: ...
def cudagraphify_impl(
    model: ModelType,
    inputs: list[InputType],
    static_input_idxs: Sequence[int],
    *args: Any,
    device_index: int = ...,
    is_backward: _bool = ...,
    is_inference: _bool = ...,
    stack_traces: StackTraces | None = ...,
    constants: tuple[Tensor, ...] = ...,
    placeholders: tuple[PlaceholderInfo, ...] = ...,
    mutated_input_idxs: tuple[int, ...] = ...,
    kernel_free_cudagraph: _bool = ...,
    user_visible_output_idxs: tuple[int, ...] = ...,
    compile_id: Any = ...,
) -> ModelType: ...
@contextlib.contextmanager
def dynamo_timed_cudagraph(
    name: str,
    compile_id: CompileId | None,
    mode: CompilationMode | None,
) -> Generator[Any, None, None]: ...
def cudagraphify(
    model: ModelType,
    inputs: list[InputType],
    static_input_idxs: Sequence[int] = (),
    *,
    device_index: int,
    is_backward: bool,
    is_inference: bool,
    stack_traces: StackTraces | None = None,
    constants: tuple[torch.Tensor, ...] = (),
    placeholders: tuple[PlaceholderInfo, ...] = (),
    mutated_input_idxs: tuple[int, ...] = (),
    kernel_free_cudagraph: bool = False,
    user_visible_output_idxs: tuple[int, ...] = (),
    compile_id: CompileId | None = None,
) -> tuple[ModelType, OutputType]: ...
class StorageWeakRefWrapper:
    __slots__ = ['ref', '_data_ptr', 'extra_ref_check']
    storage_ref: StorageWeakRef | None
    def __init__(
        self,
        inp: Tensor | UntypedStorage,
        extra_ref_check: Callable[[], bool] | None = None,
    ) -> None: ...
    @classmethod
    def from_weakref_and_data_ptr(
        cls: type[StorageWeakRefWrapper],
        cdata: Any,
        data_ptr: int,
        extra_ref_check: Callable[[], bool] | None = None,
    ) -> StorageWeakRefWrapper: ...
    def __call__(self) -> StorageWeakRefPointer | None: ...
    def swap_weakref(self, cdata: Any) -> None: ...
    def data_ptr(self) -> int: ...
    def remove_extra_reference(self) -> None: ...
    def expired(self) -> bool: ...
    def __repr__(self) -> str: ...
    ref: StorageWeakRef
    _data_ptr: int
    extra_ref_check: Callable[[], _bool] | None
def is_live(weak_ref: StorageWeakRefWrapper | None) -> bool: ...
def maybe_deref(
    weak_ref: StorageWeakRefWrapper | None,
) -> tuple[StorageWeakRefPointer, int] | None: ...
@contextlib.contextmanager
def _use_cuda_memory_pool_manager(
    device: int,
    mem_pool: tuple[int, int],
    stream: torch.cuda.Stream,
) -> Generator[None, None, None]: ...
@contextlib.contextmanager
def _update_current_stream_external_object() -> Generator[None, None, None]: ...
def map_to_ref(t: Tensor | None) -> StorageWeakRefWrapper | None: ...
PathOutputIndex = tuple[int, int]
PathUserVisibleOutputEntry = tuple[list[StorageWeakRefWrapper | None], list[TensorWeakRef | None], list[Tensor | None] | None, int]
PathUserVisibleStorageGroup = tuple[PathUserVisibleOutputEntry, ...]
PathLiveness = list[list[bool]]
StackTraces = list[str | None]
class CUDAWarmupNode:
    def __init__(
        self,
        wrapped_function: WrappedFunction,
        parent: CUDAGraphNode | CUDAWarmupNode | None,
        cuda_graphs_pool: tuple[int, int],
        existing_cuda_graph: torch.cuda.CUDAGraph | None,
        device_index: int,
        stack_traces: StackTraces | None,
        stream: torch.cuda.Stream,
        already_warm: bool,
        id: GraphID,
    ) -> None: ...
    @functools.cached_property
    def path_user_visible_storage_groups(self) -> tuple[PathUserVisibleStorageGroup, ...]: ...
    def run(self, new_inputs: Any) -> OutputType: ...
    @property
    def _path_from_root(self) -> Generator[CUDAGraphNode | CUDAWarmupNode, None, None]: ...
    def path_live_weakrefs(self) -> Iterator[StorageWeakRefWrapper]: ...
    def all_outputs_are_dead(self) -> bool: ...
    def _is_cuda_graph_recorded_tensor(self, t: torch.Tensor) -> bool: ...
    wrapped_function: WrappedFunction
    user_visible_output_idxs: frozenset[int]
    parent: CUDAGraphNode | CUDAWarmupNode | None
    cuda_graphs_pool: tuple[int, int]
    outputs_weakrefs: list[StorageWeakRefWrapper | None]
    tensor_weakrefs: list[TensorWeakRef | None]
    existing_cuda_graph: CUDAGraph | None
    has_run: _bool
    device_index: int
    stack_traces: StackTraces | None
    stream: Stream
    already_warm: _bool
    id: GraphID
InputList = list
OutputList = list
LevelList = list
class OutputAliasInfo:
    __slots__ = []
class _UnaliasedStorage(OutputAliasInfo): ...
UnaliasedStorage: _UnaliasedStorage
class AliasesPriorGraphOutput(OutputAliasInfo):
    __slots__ = ['index']
    index: PathOutputIndex
    def __init__(self, index: PathOutputIndex) -> None: ...
class AliasesNewOutput(OutputAliasInfo):
    __slots__ = ['index']
    index: int
    def __init__(self, index: int) -> None: ...
class CUDAGraphNode:
    def __init__(
        self,
        wrapped_function: WrappedFunction,
        id: GraphID,
        parent: CUDAGraphNode | None,
        inputs: list[InputType],
        cuda_graphs_pool: _POOL_HANDLE,
        device_index: int,
        stack_traces: StackTraces | None,
        stream: torch.cuda.Stream,
        mode: CompilationMode | None,
        compile_id: CompileId | None,
    ) -> None: ...
    @functools.cached_property
    def path_user_visible_storage_groups(self) -> tuple[PathUserVisibleStorageGroup, ...]: ...
    def _copy_inputs_and_remove_from_src(
        self,
        dsts: list[InputType],
        srcs: list[InputType],
    ) -> None: ...
    def check_static_inputs_are_stable(self, new_inputs: list[InputType]) -> None: ...
    def run_first_inputs(self, new_inputs: list[InputType]) -> OutputType: ...
    def run(self, new_inputs: list[InputType]) -> OutputType: ...
    def reconstruct_outputs(self) -> OutputType: ...
    def prepare_alias_info_for_tensor_construction(
        self,
        out_alias_info: OutputAliasInfo | None,
        metadata: dict[str, Any] | int | None,
    ) -> UntypedStorage | None | int: ...
    def prepare_storages_for_construction(self) -> list[UntypedStorage | None | int]: ...
    def run_graph(self) -> None: ...
    def all_outputs_are_dead(self) -> bool: ...
    def _record(self, model: ModelType, inputs: list[InputType]) -> OutputType: ...
    def _add_first_outputs(
        self,
        outputs: OutputType,
        static_input_persistent_storage_ptrs: dict[int, StorageWeakRefWrapper],
    ) -> None: ...
    def _mark_prior_graph_output_as_aliased(self, index: PathOutputIndex) -> None: ...
    def _initialize_cached_tensors(self) -> None: ...
    def get_output_refcount(self, index: int) -> int: ...
    @property
    def parent(self) -> CUDAGraphNode | None: ...
    @property
    def _path_to_root(self) -> Generator[CUDAGraphNode, None, None]: ...
    @property
    def _path_from_root(self) -> Generator[CUDAGraphNode, None, None]: ...
    def _is_cuda_graph_recorded_tensor(self, t: torch.Tensor) -> bool: ...
    def _is_alias_of_live_recorded_tensor(self, t: torch.Tensor) -> PathOutputIndex | None: ...
    @staticmethod
    def _check_liveness(
        indices: list[PathOutputIndex],
        output_refs: list[list[StorageWeakRefWrapper | None]],
    ) -> bool: ...
    def add_child(self, function_id: FunctionID, node: CUDAGraphNode) -> None: ...
    @staticmethod
    def _get_different_indices(
        prev: list[list[bool]],
        curr: list[list[bool]],
    ) -> list[PathOutputIndex]: ...
    @staticmethod
    def _get_liveness(weakrefs: list[list[StorageWeakRefWrapper | None]]) -> list[list[bool]]: ...
    def debug_assert_invariants(
        self,
        expected_liveness: list[list[bool]],
        newly_dead: list[PathOutputIndex],
    ) -> None: ...
    def debug_check_invariants_before_invocation(self) -> None: ...
    def debug_check_invariants_after_invocation(self) -> None: ...
    def data_ptrs_dead_since_invocation(self) -> list[int]: ...
    def path_live_weakrefs(self) -> Iterator[StorageWeakRefWrapper]: ...
    def remove_node_cached_tensors(self) -> None: ...
    def remove_path_cached_tensors(self) -> None: ...
    def clear_path_state(self) -> None: ...
    @staticmethod
    def _tensor_metadata(x: torch.Tensor, ignore_storage_offset: bool = True) -> dict[str, Any]: ...
    def _reconstruct_from_tensor_metadata(
        self,
        metadata: dict[str, Any],
        storage: UntypedStorage | None = None,
    ) -> Tensor: ...
    def create_storage(self, metadata: dict[str, Any]) -> torch.types.Storage: ...
    def _allocate_and_copy_recording_inputs(self, inputs: list[InputType]) -> list[InputType]: ...
    def check_invariants(
        self,
        inputs: list[InputType],
    ) -> tuple[CheckInvariantStatus, Callable[..., str]]: ...
    def num_descendants(self) -> int: ...
    wrapped_function: WrappedFunction
    user_visible_output_idxs: frozenset[int]
    id: GraphID
    device: int
    stack_traces: StackTraces | None
    stream: Stream
    rerecord_if_static_inputs_change: _bool
    _parent: ReferenceType[CUDAGraphNode] | None
    cuda_graphs_pool: _POOL_HANDLE
    children: dict[FunctionID, list[CUDAGraphNode]]
    outputs_weakrefs: list[StorageWeakRefWrapper | None]
    path_weakrefs: list[list[StorageWeakRefWrapper | None]]
    path_stacktraces: list[StackTraces | None]
    tensor_weakrefs: list[TensorWeakRef | None]
    cudagraph_managed_idxs: list[int]
    live_cudagraph_managed_path_refs: list[PathOutputIndex | None]
    preserved_aliased_inputs: list[_bool]
    static_input_idxs: list[int]
    non_static_input_idx: list[int]
    non_managed_static_input_idxs: list[int]
    tensor_static_input_idxs: list[int]
    static_input_data_ptrs: list[int | None]
    expanded_dims: list[list[int]]
    recorded_liveness_before_graph: list[list[_bool]]
    recorded_liveness_after_graph: list[list[_bool]]
    expected_dead_indices_before_graph: list[PathOutputIndex]
    expected_dead_indices_after_graph: list[PathOutputIndex]
    live_indices_after_graph: list[PathOutputIndex]
    graph: CUDAGraph | None
    reconstructed_inputs: list[InputType]
    checkpointed_caching_state: AllocatorState | None
    output_storage_alias: list[OutputAliasInfo | None]
    unaliased_in_all_paths: list[_bool]
    cached_tensor_outputs: list[Tensor | None]
    static_output_tensors: list[Tensor | None]
    recording_outputs: OutputType | None
    outputs_metadata: list[dict[str, Any] | int | None]
    static_inputs_stable: _bool
def canonical_path_output_index(
    node: CUDAGraphNode | CUDAWarmupNode,
    depth: int,
    idx: int,
) -> PathOutputIndex: ...
def collect_path_user_visible_storage_groups(
    path: tuple[CUDAGraphNode | CUDAWarmupNode, ...],
) -> tuple[PathUserVisibleStorageGroup, ...]: ...
def get_cudagraph_segments(pool_id: tuple[int, int]) -> Any: ...
def get_block_addrs(pool_id: tuple[int, int], live_only: bool = True) -> list[int]: ...
def format_tb(frames: list[Any]) -> str: ...
def check_memory_pool(
    device: int,
    pool_id: tuple[int, int],
    live_storages_ptrs: list[StorageWeakRefWrapper],
) -> None: ...
class ExecutionState(Enum):
    NONE = auto()
    WARMUP = auto()
    RECORDING = auto()
    EXECUTION = auto()
class CompilationMode(Enum):
    FORWARD = auto()
    BACKWARD = auto()
    INFERENCE = auto()
class CUDAGraphTreeManager:
    def __init__(self, device_index: int) -> None: ...
    def run(self, new_inputs: list[InputType], function_id: FunctionID) -> OutputType: ...
    def set_to_running_backward(self) -> None: ...
    def _get_cuda_graph_recorded_tensor_checker(self) -> Callable[[Tensor], bool]: ...
    def new_warmup_node_id(self) -> GraphID: ...
    def _update_non_cudagraph_managed_mutation(
        self,
        function_id: FunctionID,
        inputs: list[InputType],
    ) -> None: ...
    def _get_node_id(self) -> GraphID | None: ...
    def exceed_rerecord_limit(self, node_id: GraphID | None, function_id: FunctionID) -> bool: ...
    def _run(self, new_inputs: list[InputType], function_id: FunctionID) -> OutputType: ...
    def shutdown(self) -> None: ...
    def record_function(
        self,
        new_inputs: list[InputType],
        function_id: FunctionID,
    ) -> OutputType: ...
    def execute_node(self, node: CUDAGraphNode, new_inputs: list[InputType]) -> OutputType: ...
    def run_eager(self, new_inputs: list[InputType], function_id: FunctionID) -> OutputType: ...
    def mark_warmup_incomplete(self) -> None: ...
    def new_graph_id(self) -> GraphID: ...
    def new_func_id(self) -> FunctionID: ...
    def get_func_name(self, function_id: FunctionID) -> str: ...
    def add_function(
        self,
        model: ModelType,
        inputs: list[InputType],
        static_input_idxs: Sequence[int],
        stack_traces: StackTraces | None,
        mode: CompilationMode,
        constants: tuple[torch.Tensor, ...],
        placeholders: tuple[PlaceholderInfo, ...],
        mutated_input_idxs: tuple[int, ...],
        kernel_free_cudagraph: bool,
        user_visible_output_idxs: tuple[int, ...],
        compile_id: CompileId | None,
    ) -> tuple[ModelType, OutputType]: ...
    @property
    def in_recording(self) -> bool: ...
    @property
    def in_warmup(self) -> bool: ...
    def get_roots(self) -> Iterator[CUDAGraphNode]: ...
    @property
    def current_node(self) -> CUDAGraphNode | CUDAWarmupNode | None: ...
    @current_node.setter
    def current_node(self, value: CUDAGraphNode | CUDAWarmupNode | None) -> None: ...
    def update_generation(self) -> None: ...
    @staticmethod
    def get_curr_generation() -> int: ...
    @staticmethod
    def user_invoked_mark_step() -> bool: ...
    def can_start_new_generation(self, curr_generation: int | None = None) -> bool: ...
    def in_new_torch_compile_invocation(self, curr_generation: int | None = None) -> bool: ...
    def _clone_current_path_live_user_visible_outputs(self) -> None: ...
    def _clone_live_user_visible_storages(
        self,
        storages_to_clone: Iterable[tuple[StorageWeakRefPointer, PathUserVisibleStorageGroup]],
    ) -> None: ...
    def try_end_curr_recording(self, function_id: FunctionID) -> None: ...
    def try_end_curr_execution(
        self,
        curr_generation: int | None = None,
        *,
        skip_dead_output_cleanup: bool = False,
    ) -> None: ...
    def try_end_curr_warmup(self, function_id: FunctionID) -> None: ...
    def check_warn_on_unable_to_start_executing(self, function_id: FunctionID) -> None: ...
    @staticmethod
    def format_dealloc_msg(stack_trace: str | None, *, is_grad_output: bool = False) -> str: ...
    def dealloc_current_path_weakrefs(self) -> None: ...
    def clear_current_path_state_and_set_to_none(
        self,
        *,
        clone_live_user_visible_outputs: bool = False,
        dealloc_current_path_weakrefs: bool = False,
    ) -> None: ...
    def apply_checkpoint_execution_state_in_allocator(self) -> None: ...
    def live_cudagraph_pool_storages_in_curr_execution(self) -> list[StorageWeakRefPointer]: ...
    roots: dict[FunctionID, list[CUDAGraphNode]]
    ids_to_funcs: dict[FunctionID, WrappedFunction]
    ids_to_stack_traces: dict[FunctionID, StackTraces | None]
    warmed_up_functions: OrderedSet[FunctionID]
    warned_functions: OrderedSet[FunctionID]
    warned_mutation: OrderedSet[FunctionID]
    stream: Stream
    graph: CUDAGraph | None
    cuda_graphs_thread_pool: _POOL_HANDLE
    graph_counter: count[int]
    func_counter: count[int]
    non_cudagraph_managed_mutation_hint: dict[GraphID | None, dict[FunctionID, _bool]]
    warmup_node_counter: count[int]
    num_rerecord: dict[GraphID | None, dict[FunctionID, int]]
    path_state: ExecutionState
    active_warmup_function: FunctionID | None
    device_index: int
    current_gen: int
    debug_fail_counter: int
    debug_checkpointing_counter: int
    id_to_mode: dict[FunctionID, CompilationMode]
    id_to_compile_id: dict[FunctionID, CompileId | None]
    has_live_user_visible_output_cloning: _bool
    running_forwards_with_pending_backwards: _bool
    mode: CompilationMode | None
    disable_invalidate_aliases: _bool
    compile_id: CompileId | None
    _current_node: CUDAGraphNode | CUDAWarmupNode | None
