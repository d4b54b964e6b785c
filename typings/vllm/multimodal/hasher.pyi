# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import functools
import hashlib
from collections.abc import Callable, Iterable
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.multimodal import MMHasherAlgorithm
logger: _VllmLogger
_LENGTH_BYTES: int
_TAG_NONE: bytes
_TAG_SEQUENCE: bytes
_TAG_MAPPING: bytes
_TAG_LEAF: bytes
def _encode_length(value: int) -> bytes: ...
def _framed(chunk: bytes | memoryview) -> Iterable[bytes | memoryview]: ...
@functools.lru_cache(maxsize=3)
def _get_hasher_factory(algorithm: MMHasherAlgorithm) -> Callable[[], hashlib._Hash]: ...
def _get_image_id_bytes(image: Image.Image) -> bytes | None: ...
class MultiModalHasher:
    @classmethod
    def serialize_item(cls, obj: object) -> Iterable[bytes | memoryview]: ...
    @classmethod
    def iter_item_to_bytes(cls, key: str, obj: object) -> Iterable[bytes | memoryview]: ...
    @classmethod
    def iter_value_to_bytes(cls, obj: object) -> Iterable[bytes | memoryview]: ...
    @classmethod
    def hash_kwargs(cls, algorithm: MMHasherAlgorithm, /, **kwargs: object) -> str: ...
