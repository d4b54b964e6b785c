# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
import dataclasses
from dataclasses import field
from types import CellType, CodeType, ModuleType
from typing import Any, cast, IO
from typing_extensions import Self
from io import BufferedReader, BufferedWriter
from torch._dynamo.output_graph import CodeOptions
dill: ModuleType | None
@dataclasses.dataclass
class ModuleRecord:
    module: ModuleType
    accessed_attrs: dict[str, Any] = field(default_factory=dict)
@dataclasses.dataclass
class DummyModule:
    name: str
    is_torch: bool = False
    value: object = None
    @property
    def __name__(self) -> str: ...
@dataclasses.dataclass
class ExecutionRecord:
    code: CodeType
    closure: tuple[CellType]
    globals: dict[str, Any] = field(default_factory=dict)
    locals: dict[str, Any] = field(default_factory=dict)
    builtins: dict[str, Any] = field(default_factory=dict)
    code_options: CodeOptions = field(default_factory=_any_value)
    def dump(self, f: IO[str] | BufferedWriter) -> None: ...
    @classmethod
    def load(cls, f: IO[bytes] | BufferedReader) -> Self: ...
@dataclasses.dataclass
class ExecutionRecorder:
    LOCAL_MOD_PREFIX = cast(str, ...)
    code: CodeType
    closure: tuple[CellType]
    globals: dict[str, Any] = field(default_factory=dict)
    locals: dict[str, Any] = field(default_factory=dict)
    builtins: dict[str, Any] = field(default_factory=dict)
    code_options: CodeOptions = field(default_factory=_any_value)
    name_to_modrec: dict[str, ModuleRecord] = field(default_factory=dict)
    def add_local_var(self, name: str, var: Any) -> None: ...
    def add_global_var(self, name: str, var: Any) -> None: ...
    def add_local_mod(self, name: str, mod: ModuleType) -> None: ...
    def record_module_access(self, mod: ModuleType, name: str, val: Any) -> None: ...
    def get_record(self) -> ExecutionRecord: ...
    def _add_mod(self, mod: ModuleType) -> ModuleRecord: ...
    @classmethod
    def _resolve_modules(cls, vars: dict[str, Any]) -> dict[str, Any]: ...
