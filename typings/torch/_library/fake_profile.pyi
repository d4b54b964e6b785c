# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import contextlib
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Optional
import torch
from torch.types import FileLike
log: Logger
class MissingOpProfile(RuntimeError): ...
@dataclass(frozen=True)
class TensorMetadata:
    rank: int
    dtype: torch.dtype
    device: torch.device
    layout: torch.layout
    @staticmethod
    def maybe_from_tensor(t: Any) -> Optional[TensorMetadata]: ...
@dataclass(frozen=True)
class OpProfile:
    args_profile: tuple[TensorMetadata | None]
    out_profile: TensorMetadata | tuple[TensorMetadata]
def _generate_fake_kernel(op_name: str, op_profile: set[OpProfile]) -> Callable: ...
@contextlib.contextmanager
def unsafe_generate_fake_kernels(op_profiles: dict[str, set[OpProfile]]) -> Generator: ...
def get_torch_version() -> str: ...
def generate_yaml_from_profiles(op_profiles: dict[str, set[OpProfile]]) -> str: ...
def save_op_profiles(op_profiles: dict[str, set[OpProfile]], f: FileLike) -> None: ...
def read_profiles_from_yaml(yaml_str: str) -> dict[str, set[OpProfile]]: ...
def load_op_profiles(f: FileLike) -> dict[str, set[OpProfile]]: ...
