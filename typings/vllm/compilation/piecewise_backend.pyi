# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.fx.graph_module import GraphModule  # type: ignore[import-not-found, import-untyped]
from vllm.config.compilation import CompilationConfig
from vllm.logger import _VllmLogger
import dataclasses
from collections.abc import Callable
from typing import Any
import torch.fx as fx  # type: ignore[import-not-found, import-untyped]
from torch._dynamo.utils import dynamo_timed  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.backends import VllmBackend
from vllm.config import VllmConfig
from vllm.config.utils import Range
logger: _VllmLogger
def get_fake_args_from_graph(graph: fx.GraphModule) -> list[Any]: ...
def create_concrete_args(graph: fx.GraphModule, size: int) -> list[Any]: ...
@dataclasses.dataclass(slots=True)
class RangeEntry:
    compile_range: Range
    compiled: bool = False
    runnable: Callable[..., Any] = None  # type: ignore[assignment]
class PiecewiseBackend:
    def __init__(
        self,
        graph: fx.GraphModule | None,
        vllm_config: VllmConfig,
        piecewise_compile_index: int,
        total_piecewise_compiles: int,
        sym_shape_indices: list[int],
        vllm_backend: VllmBackend,
        returns_tuple: bool,
        compiled_runnables: dict[str, Callable[..., Any]] | None = None,
        submod_name: str = '',
    ) -> None: ...
    def get_compiled_graph_wrapper(
        self,
        compiled_graph: Callable[..., Any],
    ) -> Callable[..., Any]: ...
    def to_bytes(self) -> dict[str, bytes]: ...
    def compile_all_ranges(self) -> None: ...
    @dynamo_timed('vllm_log_compile_start_torch_trace_only')
    def _log_compile_start(self, compile_range: Range) -> None: ...
    def load_all_ranges(self) -> None: ...
    def _find_range_for_shape(self, runtime_shape: int) -> RangeEntry | None: ...
    def __call__(self, *args: Any) -> Any: ...
    graph: GraphModule | None
    vllm_config: VllmConfig
    compilation_config: CompilationConfig
    piecewise_compile_index: int
    total_piecewise_compiles: int
    vllm_backend: VllmBackend
    compiled_runnables: dict[str, Callable[..., Any]] | None
    submod_name: str
    is_first_graph: bool
    is_last_graph: bool
    is_full_graph: bool
    is_encoder_compilation: bool
    compile_ranges: list[Range]
    compile_sizes: list[int | str] | None
    sym_shape_indices: list[int]
    returns_tuple: bool
    range_entries: dict[Range, RangeEntry]
    _graph_logged: bool
