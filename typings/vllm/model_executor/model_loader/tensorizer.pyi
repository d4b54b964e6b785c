# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from _contextvars import ContextVar
from _thread import LockType
from collections.abc import Callable
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import cast
from vllm.logger import _VllmLogger
import argparse
import contextlib
from collections.abc import Generator, MutableMapping
from dataclasses import dataclass, field
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.utils._python_dispatch import TorchDispatchMode  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, ParallelConfig, VllmConfig
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.utils.import_utils import PlaceholderModule
from vllm.engine.arg_utils import EngineArgs
from tensorizer import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    DecryptionParams as DecryptionParams,
    EncryptionParams as EncryptionParams,
    TensorDeserializer as TensorDeserializer,
    TensorSerializer as TensorSerializer,
)
from tensorizer.stream_io import open_stream as open_stream  # type: ignore[attr-defined, import-not-found, import-untyped]
from tensorizer.utils import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    convert_bytes as convert_bytes,
    get_mem_usage as get_mem_usage,
    no_init_or_tensor as no_init_or_tensor,
)
tensorizer: PlaceholderModule
logger: _VllmLogger
_TENSORIZER_ENGINE_CLEANUP_GRACE_S: float
def is_valid_deserialization_uri(uri: str | None) -> bool: ...
def tensorizer_kwargs_arg(value: Any) -> Any: ...
class MetaTensorMode(TorchDispatchMode):
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
def meta_tensor_mode(loading_code: Any = None) -> Any: ...
class _NoInitOrTensorImpl:
    _MODULES: tuple[type[Linear], type[Embedding], type[LayerNorm]] = ...
    _MODULE_ORIGINALS: tuple[tuple[type[Linear] | type[Embedding] | type[LayerNorm], Callable[..., None]], ...] = ...
    is_active: ContextVar[bool] = ...
    _count_active: int = 0
    _count_active_lock: LockType = ...
    @classmethod
    @contextlib.contextmanager
    def context_manager(cls) -> Any: ...
    @staticmethod
    def _disable(func: Any): ...
@dataclass
class TensorizerConfig(MutableMapping):
    tensorizer_uri: str | None = None
    tensorizer_dir: str | None = None
    vllm_tensorized: bool | None = None
    verify_hash: bool | None = None
    num_readers: int | None = None
    encryption_keyfile: str | None = None
    s3_access_key_id: str | None = None
    s3_secret_access_key: str | None = None
    s3_endpoint: str | None = None
    stream_kwargs: dict[str, Any] | None = None
    serialization_kwargs: dict[str, Any] | None = None
    deserialization_kwargs: dict[str, Any] | None = None
    _extra_serialization_attrs: dict[str, Any] | None = field(init=False, default=None)
    model_class: type[torch.nn.Module] | None = field(init=False, default=None)
    hf_config: PreTrainedConfig | None = field(init=False, default=None)
    dtype: str | torch.dtype | None = field(init=False, default=None)
    _is_sharded: bool = field(init=False, default=False)
    _fields: ClassVar[tuple[str, ...]]
    _keys: ClassVar[frozenset[str]]
    def __post_init__(self) -> None: ...
    def to_serializable(self) -> dict[str, Any]: ...
    def _construct_tensorizer_args(self) -> TensorizerArgs: ...
    def verify_with_parallel_config(self, parallel_config: ParallelConfig) -> None: ...
    def verify_with_model_config(self, model_config: ModelConfig) -> None: ...
    def open_stream(self, tensorizer_args: TensorizerArgs | None = None) -> Any: ...
    def keys(self) -> Any: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Any: ...
    def __getitem__(self, item: str) -> Any: ...
    def __setitem__(self, key: str, value: Any) -> None: ...
    def __delitem__(self, key: Any, /) -> None: ...
@dataclass
class TensorizerArgs:
    tensorizer_uri: str | None = None
    tensorizer_dir: str | None = None
    encryption_keyfile: str | None = None
    def __init__(self, tensorizer_config: TensorizerConfig) -> None: ...
    @staticmethod
    def add_cli_args(parser: FlexibleArgumentParser) -> FlexibleArgumentParser: ...
    @classmethod
    def from_cli_args(cls, args: argparse.Namespace) -> TensorizerArgs: ...
    file_obj = cast(str | None, ...)
    s3_access_key_id = cast(str | None, ...)
    s3_secret_access_key = cast(str | None, ...)
    s3_endpoint = cast(str | None, ...)
    stream_kwargs = cast(dict[str, Any], ...)
    deserialization_kwargs = cast(dict[str, Any], ...)
def _check_tensors_on_meta_device(model: nn.Module) -> None: ...
def init_tensorizer_model(
    tensorizer_config: TensorizerConfig,
    vllm_config: VllmConfig,
) -> nn.Module: ...
def deserialize_tensorizer_model(model: nn.Module, tensorizer_config: TensorizerConfig) -> None: ...
def tensorizer_weights_iterator(
    tensorizer_args: TensorizerArgs,
) -> Generator[tuple[str, torch.Tensor], None, None]: ...
def is_vllm_tensorized(tensorizer_config: TensorizerConfig) -> bool: ...
def serialize_extra_artifacts(
    tensorizer_args: TensorizerArgs,
    served_model_name: str | list[str] | None,
    revision: str | None = None,
) -> None: ...
def serialize_vllm_model(
    model: nn.Module,
    tensorizer_config: TensorizerConfig,
    model_config: ModelConfig,
) -> nn.Module: ...
def tensorize_vllm_model(
    engine_args: EngineArgs,
    tensorizer_config: TensorizerConfig,
    generate_keyfile: bool = True,
) -> None: ...
__all__ = [
    'EncryptionParams',
    'DecryptionParams',
    'TensorDeserializer',
    'TensorSerializer',
    'open_stream',
    'convert_bytes',
    'get_mem_usage',
    'no_init_or_tensor',
    'TensorizerConfig',
]
