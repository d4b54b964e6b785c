# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing_extensions import override, TypedDict
class _Context(ABC):
    @staticmethod
    @abstractmethod
    def forms_of_context() -> Sequence[str]: ...
class _RuntimeContext(_Context):
    @override
    @staticmethod
    def forms_of_context() -> Sequence[str]: ...
    @staticmethod
    def inductor_configs() -> dict[str, object]: ...
    @staticmethod
    def torch_determinism_configs() -> dict[str, object]: ...
    @staticmethod
    def cuda_matmul_precision_configs() -> dict[str, object]: ...
class _CompileContext(_Context):
    @override
    @staticmethod
    def forms_of_context() -> Sequence[str]: ...
    @cache
    @staticmethod
    def torch_version_hash() -> str: ...
    @cache
    @staticmethod
    def triton_version_hash() -> str | None: ...
    @cache
    @staticmethod
    def runtime() -> str | None: ...
    @cache
    @staticmethod
    def runtime_version() -> str | None: ...
    @cache
    @staticmethod
    def accelerator_properties() -> str | None: ...
class SelectedRuntimeContext(TypedDict):
    inductor_configs: bool
    torch_determinism_configs: bool
    cuda_matmul_precision_configs: bool
class SelectedCompileContext(TypedDict):
    torch_version_hash: bool
    triton_version_hash: bool
    runtime: bool
    runtime_version: bool
    accelerator_properties: bool
class IsolationSchema(TypedDict):
    runtime_context: SelectedRuntimeContext | bool
    compile_context: SelectedCompileContext | bool
_DEFAULT_ISOLATION_SCHEMA: IsolationSchema
def _collect_runtime_context(
    selection: SelectedRuntimeContext | bool,
) -> dict[str, object] | None: ...
def _collect_compile_context(
    selection: SelectedCompileContext | bool,
) -> dict[str, object] | None: ...
def _isolation_context(ischema: IsolationSchema = ...) -> dict[str, object]: ...
def _isolation_key(ischema: IsolationSchema = ...) -> str: ...
