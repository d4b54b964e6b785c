# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import deque
from dataclasses import dataclass
from typing import Any
from typing_extensions import final, override
from torch._inductor.output_code import CompiledFxGraphConstants, OutputCode
from torch._inductor.compile_fx import _CompileFxKwargs, FxCompile
BUG_CACHES_DONT_WORK_WITH_ASYNC: bool
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from torch._inductor.utils import InputType
from torch.fx import GraphModule
from torch._inductor.compile_fx_ext import _OutOfProcessFxCompile, _WireProtocolPickledOutput
@dataclass
class _PostCompileData:
    example_inputs: Sequence[InputType]
    constants: CompiledFxGraphConstants
    graph_kwargs: _CompileFxKwargs
@dataclass
class ProgressiveCompilationState:
    progression_futures: deque[Future[_WireProtocolPickledOutput]]
    callback: Callable[[_WireProtocolPickledOutput], OutputCode]
    post_compile_data: _PostCompileData | None
    def check_and_get_ready_stage(self) -> int: ...
    def switch_to_progression_stage(self, stage_index: int) -> tuple[OutputCode, bool]: ...
@final
class _AsyncOutputCode(OutputCode):
    _eager_fn: Callable[..., Any] | None
    _output_code: OutputCode | None
    _future: Future[_WireProtocolPickledOutput] | None
    _callback: Callable[[_WireProtocolPickledOutput], OutputCode]
    _post_compile_data: _PostCompileData | None = None
    _boxed_call: bool
    def __init__(
        self,
        eager_fn: Callable[..., Any],
        future: Future[_WireProtocolPickledOutput],
        callback: Callable[[_WireProtocolPickledOutput], OutputCode],
    ) -> None: ...
    @override
    def __call__(self, *args: Any) -> Any: ...
    def _switch_to_compiled_fn(self, args: tuple[Any, ...]) -> tuple[Any, ...]: ...
    @override
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
@final
class _AsyncFxCompile(FxCompile):
    _compile: _OutOfProcessFxCompile
    _stat_bg_started: int = 0
    _stat_bg_finished: int = 0
    _stat_eager_runs: int = 0
    _stat_compiled_runs: int = 0
    def __init__(self, compile: _OutOfProcessFxCompile) -> None: ...
    @classmethod
    def _reset_stats(cls) -> None: ...
    @override
    def codegen_and_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> OutputCode: ...
@final
class _ProgressiveOutputCode(OutputCode):
    _fast_output_code: OutputCode | None
    _optimized_output_code: OutputCode | None
    _compilation_state: ProgressiveCompilationState | None
    _boxed_call: bool = True
    def __init__(
        self,
        fast_output_code: OutputCode,
        progression_futures: Sequence[Future[_WireProtocolPickledOutput]],
        callback: Callable[[_WireProtocolPickledOutput], OutputCode],
    ) -> None: ...
    @override
    def __call__(self, args: Sequence[Any]) -> Any: ...
    def _check_and_switch_progression(self) -> None: ...
    def _switch_to_progression_stage(self, stage_index: int) -> None: ...
    @override
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
@final
class _ProgressiveFxCompile(FxCompile):
    _fast_compile: FxCompile
    _optimized_compile: _OutOfProcessFxCompile
    _progression_configs: list[dict[str, Any]]
    _stat_bg_started: int = 0
    _stat_bg_finished: int = 0
    _stat_fast_runs: int = 0
    _stat_optimized_runs: int = 0
    def __init__(
        self,
        fast_compile: FxCompile,
        optimized_compile: _OutOfProcessFxCompile,
        progression_configs: list[dict[str, Any]],
    ) -> None: ...
    @classmethod
    def _reset_stats(cls) -> None: ...
    @override
    def codegen_and_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> OutputCode: ...
