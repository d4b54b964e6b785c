# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses.fake_tensor
import abc
import contextlib
import dataclasses
from typing import Any
import torch
import torch.fx
from collections.abc import Callable
from torch._subclasses import fake_tensor
@dataclasses.dataclass
class PackageInfo:
    package_name: str
    version: str | None
    commit_hash: str | None
    def to_onnx_domain_string(self) -> str: ...
    @classmethod
    def from_python_class(cls, python_class_name: type | str) -> PackageInfo: ...
@dataclasses.dataclass
class GraphModuleOnnxMeta:
    package_info: PackageInfo
@contextlib.contextmanager
def _patch_difflib_sequence_matcher_init() -> Any: ...
def _unified_diff(a: str, b: str) -> str: ...
def _transform_diagnose_call_message_formatter(
    run: Callable[..., Any],
    self: Transform,
    *args: Any,
    **kwargs: Any,
) -> str: ...
def maybe_fx_graph_tabular(graph: torch.fx.Graph) -> str | None: ...
class Transform(abc.ABC):
    module: torch.fx.GraphModule
    fake_mode: fake_tensor.FakeTensorMode | None
    def __init__(self, module: torch.fx.GraphModule) -> None: ...
    def _detect_fake_mode(self) -> fake_tensor.FakeTensorMode | None: ...
    def _maybe_fakefy_args(
        self,
        fake_mode: fake_tensor.FakeTensorMode | None,
        *args: Any,
    ) -> tuple[Any, ...]: ...
    @abc.abstractmethod
    def _run(self, *args: Any, **kwargs: Any) -> torch.fx.GraphModule: ...
    def run(self, *args: Any, **kwargs: Any) -> torch.fx.GraphModule: ...
