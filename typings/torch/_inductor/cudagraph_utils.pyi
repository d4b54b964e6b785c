# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from torch._ops import OpOverload
import dataclasses
from collections.abc import Callable
from enum import Enum
from typing import Any, Literal, TypeVar
import torch
from torch._inductor.utils import GraphPartitionMap, InputType
from torch.utils._ordered_set import OrderedSet
from collections.abc import Sequence, Set as AbstractSet
from torch._inductor.output_code import OutputCode
_OC = TypeVar('_OC', bound=OutputCode)
cudagraphs_log: Logger
static_inputs_log: Logger
OutputType = list[int | torch.Tensor | None]
ModelType = Callable[[list[InputType]], OutputType]
def cudagraph_trees_generation_cloning() -> Literal['user_visible'] | None: ...
def cudagraph_trees_clone_live_user_visible_outputs() -> bool: ...
INPUT_STORAGE_MUTATION_TARGETS: tuple[OpOverload[..., Any], OpOverload[..., Any], OpOverload[..., Any], OpOverload[..., Any], OpOverload[..., Any], OpOverload[..., Any]]
class CUDAGraphPolicy:
    def cudagraphify(
        self,
        model: Callable[..., Any],
        example_inputs: Sequence[InputType],
        static_input_idxs: Sequence[int],
        *,
        device_index: int,
        is_backward: bool,
        is_inference: bool,
        **kwargs: Any,
    ) -> Callable[..., Any]: ...
    def should_wrap(self, compiled_graph: OutputCode) -> bool: ...
    def wrap_output(self, output_code: _OC) -> _OC: ...
@dataclasses.dataclass(frozen=True, slots=True)
class FunctionID:
    id: int
@dataclasses.dataclass(frozen=True, slots=True)
class PlaceholderInfo:
    name: str
    stack_trace: str | None
    users: list[PlaceholderInfo]
    mutating_use_stack_trace: str | None
@dataclasses.dataclass(frozen=True, slots=True)
class InputStorageMutationInfo:
    input_idxs: OrderedSet[int]
    stack_trace: str | None
@dataclasses.dataclass(frozen=True, slots=True)
class WrappedFunction:
    model: Callable[..., Any]
    static_input_idxs: Sequence[int]
    id: FunctionID
    constants: tuple[torch.Tensor, ...]
    placeholders: Sequence[PlaceholderInfo]
    mutated_input_idxs: Sequence[int]
    kernel_free_cudagraph: bool = False
    user_visible_output_idxs: frozenset[int] = dataclasses.field(default_factory=frozenset)
def get_mutating_use_stack_trace_from_node(placeholder_node: torch.fx.Node) -> str | None: ...
def get_mutating_use_stack_trace(placeholder_info: PlaceholderInfo) -> str | None: ...
def get_input_storage_mutation_info(gm: torch.fx.GraphModule) -> InputStorageMutationInfo: ...
def get_input_storage_mutation_reason(
    storage_mutation_info: InputStorageMutationInfo,
) -> str | None: ...
def to_placeholder_info(placeholder_node: torch.fx.Node) -> PlaceholderInfo: ...
def get_placeholder_info(graph: torch.fx.Graph) -> list[PlaceholderInfo]: ...
def format_default_skip_message(reason: str) -> str: ...
def get_mutation_stack_trace(
    placeholders: Sequence[PlaceholderInfo],
    mutation_indices: AbstractSet[int] | Sequence[int],
) -> str: ...
def check_for_mutation(
    func: WrappedFunction,
    inputs: list[InputType],
    is_cuda_graph_recorded_tensor: Callable[[torch.Tensor], bool],
) -> str | None: ...
def _get_use_stack_trace(node: torch.fx.Node) -> str | None: ...
def check_multiple_devices_or_any_cpu_nodes(
    device_node_mapping: dict[torch.device, torch.fx.Node],
) -> str | None: ...
def check_caching_allocator_for_cudagraphs() -> str | None: ...
def check_lowering_disable_cudagraph(
    device_node_mapping: dict[torch.device, torch.fx.Node],
) -> str | None: ...
def log_cudagraph_skip_and_bump_counter(msg: str) -> None: ...
@dataclasses.dataclass
class BoxedDeviceIndex:
    value: int | None
    def set(self, device_idx: int | None) -> None: ...
def check_for_mutation_ignore_cuda_graph_managed_tensor(
    gm: torch.fx.GraphModule,
    mutated_inputs: OrderedSet[str],
    mutated_input_idxs: OrderedSet[int],
    static_input_idxs: Sequence[int],
) -> str | None: ...
def get_placeholder_stack_trace(placeholder: PlaceholderInfo) -> str | None: ...
class CheckInvariantStatus(Enum):
    SUCCESS = 1
    CudagraphManagedIdxMismatch = 2
    StaticInputIdxMismatch = 3
    ExpectedDeadIndicesBeforeGraphMismatch = 4
    def __str__(self) -> str: ...
def log_data_ptr_mismatch(
    placeholders: Sequence[PlaceholderInfo],
    inputs: list[InputType],
    recorded_data_ptr: Sequence[int | None],
    target_idxs: Sequence[int],
    mismatch: CheckInvariantStatus,
) -> str: ...
def maybe_warning_due_to_dynamic_shape(
    fn_cache: dict[tuple[int, ...], Callable[..., Any]],
    new_int_key: Any,
) -> bool: ...
@dataclasses.dataclass(frozen=True)
class CudagraphCachedInfo:
    placeholders: Sequence[PlaceholderInfo]
    stack_traces: list[str | None]
    user_visible_output_idxs: Sequence[int]
    cudagraph_fail_reasons: list[str]
@dataclasses.dataclass(frozen=True)
class CudagraphMetadata:
    placeholders: Sequence[PlaceholderInfo]
    static_input_idxs: OrderedSet[int]
    mutated_input_idxs: OrderedSet[int]
    stack_traces: list[str | None]
    user_visible_output_idxs: OrderedSet[int]
    constants: dict[str, torch.Tensor]
def get_partition_cudagraph_metadata(
    partition_map: GraphPartitionMap,
    metadata: CudagraphMetadata,
) -> CudagraphMetadata: ...
def collect_cuda_data_ptrs(obj: object) -> OrderedSet[int]: ...
