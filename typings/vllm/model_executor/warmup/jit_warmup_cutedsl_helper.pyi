# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
DEFAULT_CUTEDSL_COMPILE_OPTIONS: str
CompileKeyT = TypeVar('CompileKeyT')
CuTeDSLLaunchSpec: TypeAlias = tuple[CompileKeyT, tuple[Any, ...]] | tuple[CompileKeyT, tuple[Any, ...], Any] | tuple[CompileKeyT, tuple[Any, ...], Any, Callable[[], Any]]
def cutedsl_fake_stream(*, use_tvm_ffi_env_stream: bool = True) -> Any: ...
def compile_cutedsl(
    entry: Callable[..., Any],
    *args: Any,
    options: str = ...,
    use_tvm_ffi_env_stream: bool = True,
) -> Any: ...
class VllmCuTeDSLJitKernel(VllmJitKernel[CompileKeyT], Generic[CompileKeyT]):
    kernel: ClassVar[Any]
    bind_launch_inputs: bool = ...
    @abstractmethod
    def warmup_inputs(self, compile_key: CompileKeyT) -> tuple[Any, ...]: ...
    def compile(self, compile_key: CompileKeyT) -> None: ...
    def launch(
        self,
        launch_spec: CuTeDSLLaunchSpec[CompileKeyT],
        _inputs: Mapping[str, Any],
    ) -> Any: ...
