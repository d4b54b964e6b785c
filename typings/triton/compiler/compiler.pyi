# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import MaybeNone  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any
from triton.backends.compiler import Language, BaseBackend, GPUTarget
from triton import knobs
from triton.runtime.cache import get_cache_key as get_cache_key
import functools
ptx_prototype_pattern: str
prototype_pattern: dict[str, str]
ptx_arg_type_pattern: str
arg_type_pattern: dict[str, str]
def convert_type_repr(x: Any) -> Any: ...
class ASTSource:
    def __init__(
        self,
        fn: Any,
        signature: Any,
        constexprs: Any = None,
        attrs: Any = None,
    ) -> None: ...
    def hash(self) -> Any: ...
    def make_ir(
        self,
        target: GPUTarget,
        options: Any,
        codegen_fns: Any,
        module_map: Any,
        context: Any,
    ) -> Any: ...
    def parse_options(self) -> Any: ...
    fn: Any
    language: Language
    ext: str
    name: Any
    signature: Any
    constants: dict[tuple[Any, ...], Any]
    attrs: Any | dict[Any, Any]
class IRSource:
    def __init__(self, path: Any, context: Any, backend: Any) -> None: ...
    def hash(self) -> Any: ...
    def make_ir(
        self,
        target: GPUTarget,
        options: Any,
        codegen_fns: Any,
        module_map: Any,
        context: Any,
    ) -> Any: ...
    def parse_options(self) -> Any: ...
    path: Any
    ext: Any
    language: Language
    src: Any
    name: str | MaybeNone
    signature: dict[int, Any]
    module: Any
@functools.lru_cache()
def max_shared_mem(device: Any) -> Any: ...
def parse(full_name: Any, ext: Any, context: Any) -> Any: ...
def filter_traceback(e: BaseException) -> None: ...
class CompileTimer:
    def __init__(self) -> None: ...
    def finished_ir_initialization(self) -> None: ...
    def stage_finished(self, stage_name: str) -> None: ...
    def end(self) -> knobs.CompileTimes: ...
    start: float
    ir_initialization_end: float | None
    lowering_stage_ends: list[tuple[str, float]]
    store_results_end: float | None
def compile(
    src: Any,
    target: Any = None,
    options: Any = None,
    _env_vars: Any = None,
) -> CompiledKernel: ...
def make_backend(target: GPUTarget) -> BaseBackend: ...
class LazyDict:
    def __init__(self, data: Any) -> None: ...
    def get(self) -> Any: ...
    def add(self, func: Any, args: Any) -> None: ...
    data: Any
    extras: list[Any]
class AsmDict(dict[Any, Any]):
    def __missing__(self, key: Any) -> Any: ...
def _raise_error(err: Any, *args: Any, **kwargs: Any) -> Any: ...
class CompiledKernel:
    def __init__(self, src: Any, metadata_group: Any, hash: Any) -> None: ...
    def __del__(self) -> None: ...
    def _init_handles(self) -> None: ...
    @property
    def run(self) -> Any: ...
    def launch_metadata(self, grid: Any, stream: Any, *args: Any) -> Any: ...
    def __getitem__(self, grid: Any): ...
    metadata: Any
    packed_metadata: Any
    src: Any
    hash: Any
    name: Any
    asm: AsmDict
    metadata_group: Any
    kernel: Any
    module: Any | None
    function: Any | None
    _run: Any | None
    n_regs: Any
    n_spills: Any
    n_max_threads: Any
