# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import _lru_cache_wrapper
from typing import Hashable
from vllm.logger import _VllmLogger
from functools import lru_cache
from typing import Any
from transformers import processing_utils  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_processing_utils import BaseImageProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.processing_utils import ProcessorMixin  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.video_processing_utils import BaseVideoProcessor  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing_extensions import TypeVar
logger: _VllmLogger
from vllm.config import ModelConfig
def _transformers_v4_compatibility_import() -> None: ...
def _transformers_v4_compatibility_init() -> Any: ...
def _remote_code_kwargs_not_total() -> None: ...
_P = TypeVar('_P', bound=ProcessorMixin, default=ProcessorMixin)
_I = TypeVar('_I', bound=BaseImageProcessor, default=BaseImageProcessor)
_V = TypeVar('_V', bound=BaseVideoProcessor, default=BaseVideoProcessor)
class HashableDict(dict[Any, Any]):
    def __hash__(self) -> int: ...  # type: ignore[override]
class HashableList(list[Any]):
    def __hash__(self) -> int: ...  # type: ignore[override]
def _get_processor_factory_fn(processor_cls: type | tuple[type, ...]) -> Any: ...
def _merge_mm_kwargs(
    model_config: ModelConfig,
    processor_cls: type | tuple[type, ...],
    /,
    **kwargs: Any,
) -> dict[str, Any]: ...
def get_processor_config(processor_name: str, revision: str | None = 'main') -> dict[Any, Any]: ...
def get_processor_cls_name_from_config(
    processor_name: str,
    revision: str | None = 'main',
) -> str | None: ...
def get_video_processor_cls_name_from_config(
    processor_name: str,
    revision: str | None = 'main',
) -> str | None: ...
_cached_get_video_processor_cls_name: _lru_cache_wrapper[str | None, Hashable]
def get_video_processor_cls_name(model_config: ModelConfig) -> str | None: ...
def get_processor(
    processor_name: str,
    *args: Any,
    revision: str | None = None,
    trust_remote_code: bool = False,
    processor_cls: type[_P] | tuple[type[_P], ...] = ...,
    **kwargs: Any,
) -> _P: ...
cached_get_processor: _lru_cache_wrapper[Any, Hashable]
def processor_has_attr(
    processor_name: str,
    model_type: str,
    attr: str,
    *,
    revision: str | None = None,
    trust_remote_code: bool = False,
) -> bool: ...
@lru_cache
def get_processor_kwargs_type(
    processor: ProcessorMixin,
) -> type[processing_utils.ProcessingKwargs]: ...
@lru_cache
def get_processor_kwargs_keys(kwargs_cls: type[processing_utils.ProcessingKwargs]) -> set[str]: ...
def cached_get_processor_without_dynamic_kwargs(
    processor_name: str,
    *args: Any,
    revision: str | None = None,
    trust_remote_code: bool = False,
    processor_cls: type[_P] | tuple[type[_P], ...] = ...,
    **kwargs: Any,
) -> _P: ...
def cached_processor_from_config(
    model_config: ModelConfig,
    processor_cls: type[_P] | tuple[type[_P], ...] = ...,
    **kwargs: Any,
) -> _P: ...
def get_feature_extractor(
    processor_name: str,
    *args: Any,
    revision: str | None = None,
    trust_remote_code: bool = False,
    **kwargs: Any,
) -> Any: ...
cached_get_feature_extractor: _lru_cache_wrapper[Any, Hashable]
def cached_feature_extractor_from_config(model_config: ModelConfig, **kwargs: Any) -> Any: ...
def get_image_processor(
    processor_name: str,
    *args: Any,
    revision: str | None = None,
    trust_remote_code: bool = False,
    processor_cls_overrides: type[_I] | None = None,
    **kwargs: Any,
) -> Any: ...
cached_get_image_processor: _lru_cache_wrapper[Any, Hashable]
def cached_image_processor_from_config(model_config: ModelConfig, **kwargs: Any) -> Any: ...
def get_video_processor(
    processor_name: str,
    *args: Any,
    revision: str | None = None,
    trust_remote_code: bool = False,
    processor_cls_overrides: type[_V] | None = None,
    **kwargs: Any,
) -> Any: ...
cached_get_video_processor: _lru_cache_wrapper[Any, Hashable]
def cached_video_processor_from_config(
    model_config: ModelConfig,
    processor_cls: type[_V] | None = None,
    **kwargs: Any,
) -> Any: ...
