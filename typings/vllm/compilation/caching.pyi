# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch.fx.experimental.symbolic_shapes import ShapeEnv  # type: ignore[import-not-found, import-untyped]
from torch.fx.graph_module import GraphModule  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal
from unittest.mock import patch
import torch  # type: ignore[import-not-found, import-untyped]
from torch._subclasses import FakeTensorMode  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from torch._dynamo.aot_compile import SerializableCallable  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
def read_code_files(files: Iterable[Path]) -> dict[Path, str | None]: ...
def get_code_factors(contents: Mapping[Path, str | None]) -> list[dict[str, str]]: ...
class StandaloneCompiledArtifacts:
    def __init__(self) -> None: ...
    def insert(self, submod_name: str, shape: str, entry: bytes) -> None: ...
    def get(self, submod_name: str, shape: str) -> bytes: ...
    def get_loaded(self, submod_name: str, shape: str) -> Any: ...
    def size_bytes(self) -> int: ...
    def num_artifacts(self) -> int: ...
    def num_entries(self) -> int: ...
    def submodule_names(self) -> list[str]: ...
    def load_all(self) -> None: ...
    def __getstate__(self) -> dict[str, dict[str, str] | dict[str, bytes]]: ...
    def __setstate__(self, state: dict[str, dict[str, Any]]) -> None: ...
    submodule_bytes: dict[str, str]
    submodule_bytes_store: dict[str, bytes]
    loaded_submodule_store: dict[str, Any]
@contextlib.contextmanager
def patch_pytree_map_over_slice() -> Any: ...
class VllmSerializableFunction(SerializableCallable):
    def __init__(
        self,
        graph_module: torch.fx.GraphModule | bytes,
        example_inputs: Sequence[Any],
        prefix: str,
        optimized_call: Callable[..., Any],
        is_encoder: bool = False,
        vllm_backend: Any | None = None,
        aot_autograd_config: dict[str, Any] | None = None,
        execution_code: str | None = None,
        submod_names: list[str] | None = None,
        consts: list[Any] | None = None,
    ) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    @classmethod
    def serialize_graph_module(cls, graph_module: torch.fx.GraphModule) -> bytes: ...
    @classmethod
    def deserialize_graph_module(
        cls,
        data: bytes,
        fake_mode: FakeTensorMode,
    ) -> torch.fx.GraphModule: ...
    @classmethod
    def serialize_compile_artifacts(cls, compiled_fn: VllmSerializableFunction) -> bytes: ...
    @classmethod
    def deserialize_compile_artifacts(cls, data: bytes) -> VllmSerializableFunction: ...
    def finalize_loading(self, vllm_config: VllmConfig) -> None: ...
    @property
    def co_name(self) -> Literal['VllmSerializableFunction']: ...
    graph_module: GraphModule | bytes
    example_inputs: Sequence[Any]
    prefix: str
    optimized_call: Callable[..., Any]
    is_encoder: bool
    shape_env: ShapeEnv | None
    vllm_backend: Any | None
    execution_code: str | None
    submod_names: list[str] | None
    consts: list[Any] | None
    _fake_mode: Any | None
    aot_autograd_config: dict[str, Any]
def compute_env_and_config_hashes(
    vllm_config: VllmConfig,
) -> tuple[str, str, dict[str, object], dict[str, object]]: ...
def reconstruct_serializable_fn_from_mega_artifact(
    state: dict[str, Any],
    standalone_compile_artifacts: StandaloneCompiledArtifacts,
    vllm_config: VllmConfig,
    sym_shape_indices_map: dict[str, list[int]],
    returns_tuple_map: dict[str, bool],
    fake_mode: FakeTensorMode,
) -> VllmSerializableFunction: ...
def aot_compile_hash_factors(vllm_config: VllmConfig) -> list[str]: ...
