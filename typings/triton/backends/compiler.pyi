# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABCMeta, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Dict, Union
from types import ModuleType
@dataclass(frozen=True)
class GPUTarget(object):
    backend: str
    arch: Union[int, str]
    warp_size: int
class Language(Enum):
    TRITON = 0
    GLUON = 1
class BaseBackend(metaclass=ABCMeta):
    supports_native_tensor_specialization: bool = ...
    def __init__(self, target: GPUTarget) -> None: ...
    @staticmethod
    @abstractmethod
    def supports_target(target: GPUTarget) -> Any: ...
    @abstractmethod
    def hash(self) -> str: ...
    @abstractmethod
    def parse_options(self, options: dict[Any, Any]) -> object: ...
    @abstractmethod
    def add_stages(self, stages: dict[Any, Any], options: object) -> None: ...
    @abstractmethod
    def load_dialects(self, context: Any) -> Any: ...
    @abstractmethod
    def get_module_map(self) -> Dict[str, ModuleType]: ...
    @staticmethod
    def parse_attr(desc: Any) -> Any: ...
    @staticmethod
    def get_int_specialization(arg: Any, **kwargs: Any) -> str: ...
    @staticmethod
    def get_tensor_specialization(arg: Any, **kwargs: Any) -> Any: ...
    target: GPUTarget
