# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
import torch.fx.node  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import dataclasses
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.fx as fx  # type: ignore[import-not-found, import-untyped]
from torch._dynamo.utils import dynamo_timed  # type: ignore[import-not-found, import-untyped]
from vllm.config import CompilationConfig, VllmConfig
from vllm.config.utils import CompileFactors, Range
from vllm.tracing import instrument
from vllm.compilation.compiler_interface import CompilerInterface
logger: _VllmLogger
def make_compiler(
    compilation_config: CompilationConfig,
    *,
    use_aot_compile: bool,
) -> CompilerInterface: ...
class CompilerManager:
    def __init__(self, compilation_config: CompilationConfig, *, use_aot_compile: bool) -> None: ...
    def _log_prefix(self) -> str: ...
    def compile_factors(self, vllm_config: VllmConfig) -> CompileFactors: ...
    @contextmanager
    def compile_context(self, compile_range: Range) -> Generator[None, None, None]: ...
    def initialize_cache(
        self,
        cache_dir: str,
        disable_cache: bool = False,
        prefix: str = '',
    ) -> None: ...
    def save_to_file(self) -> None: ...
    def load(
        self,
        graph: fx.GraphModule,
        example_inputs: list[Any],
        graph_index: int,
        compile_range: Range,
    ) -> Callable[..., Any] | None: ...
    @instrument(span_name='Compile graph')
    def compile(
        self,
        graph: fx.GraphModule,
        example_inputs: list[Any],
        additional_inductor_config: dict[str, Any],
        compilation_config: CompilationConfig,
        compile_range: Range,
        graph_index: int = 0,
        num_graphs: int = 1,
        is_encoder: bool = False,
    ) -> Any: ...
    cache: dict[tuple[Range, int, str], Any]
    is_cache_updated: bool
    compilation_config: CompilationConfig
    use_aot_compile: bool
    compiler: CompilerInterface
    loaded_artifacts: dict[str, Any]
    prefix: str
    disable_cache: bool
    cache_dir: str
    cache_file_path: str
class StopCompiling(BaseException): ...
@dataclasses.dataclass(slots=True)
class SplitItem:
    submod_name: str
    graph_id: int
    is_splitting_graph: bool
    graph: fx.GraphModule
def _is_empty_allocation_node(node: fx.Node) -> bool: ...
def _merge_empty_only_subgraphs(
    node_to_subgraph_id: dict[fx.Node, int],
    split_op_graphs: list[int],
) -> None: ...
def _decompose_size_nodes(graph: fx.GraphModule) -> None: ...
def split_graph(
    graph: fx.GraphModule,
    splitting_ops: list[str],
) -> tuple[fx.GraphModule, list[SplitItem]]: ...
compilation_start_time: float
def wrap_with_cudagraph_if_needed(
    piecewise_backend: Any,
    vllm_config: VllmConfig,
    compilation_config: CompilationConfig,
    is_first_graph: bool,
    is_last_graph: bool,
) -> Any: ...
class PiecewiseCompileInterpreter(torch.fx.Interpreter):
    def __init__(
        self,
        module: torch.fx.GraphModule,
        compile_submod_names: list[str],
        vllm_config: VllmConfig,
        vllm_backend: VllmBackend,
    ) -> None: ...
    @instrument(span_name='Inductor compilation')
    def run(self, *args: Any) -> Any: ...
    def call_module(
        self,
        target: torch.fx.node.Target,
        args: tuple[torch.fx.node.Argument, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    compile_submod_names: list[str]
    compilation_config: CompilationConfig
    vllm_config: VllmConfig
    vllm_backend: VllmBackend
model_tag: str
model_is_encoder: bool
@contextmanager
def set_model_tag(tag: str, is_encoder: bool = False) -> Generator[None, None, None]: ...
class VllmBackend:
    vllm_config: VllmConfig
    compilation_config: CompilationConfig
    _called: bool = False
    graph: fx.GraphModule
    split_gm: fx.GraphModule
    piecewise_graphs: list[SplitItem]
    returned_callable: Callable[..., Any]
    post_grad_passes: Sequence[Callable[..., Any]]
    compiler_manager: CompilerManager
    inductor_config: dict[str, Any]
    def __init__(
        self,
        vllm_config: VllmConfig,
        prefix: str = '',
        is_encoder: bool = False,
        use_aot_compile: bool = True,
    ) -> None: ...
    def _log_prefix(self) -> str: ...
    def collect_standalone_compile_artifacts(
        self,
    ) -> tuple[Any, dict[str, list[int]] | None, dict[str, bool] | None]: ...
    def configure_post_pass(self) -> None: ...
    def _log_compilation_config(self) -> None: ...
    @dynamo_timed('vllm_backend')
    def __call__(self, graph: fx.GraphModule, example_inputs: Sequence[Any]) -> Any: ...
    prefix: str
    is_encoder: bool
    pass_manager: Any
    pass_key: str
    use_mega_artifact: bool
