# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.triton_utils import importing as importing, tensor_descriptor as tensor_descriptor
from typing import Any
import vllm.envs as _imported_envs
envs = _imported_envs
from vllm.triton_utils.importing import (
    HAS_TRITON as HAS_TRITON,
    TritonLanguagePlaceholder as TritonLanguagePlaceholder,
    TritonPlaceholder as TritonPlaceholder,
)
import triton as triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
import triton.language.extra.libdevice as tldevice  # type: ignore[import-not-found, import-untyped]
from triton.experimental import gluon as gluon  # type: ignore[import-not-found, import-untyped]
from triton.experimental.gluon import language as gl  # type: ignore[import-not-found, import-untyped]
from triton.language.core import _aggregate as aggregate  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils.tensor_descriptor import (
    tensor_descriptor_compatible as tensor_descriptor_compatible,
    use_tensor_descriptor as use_tensor_descriptor,
)
LOG2E: float | Any
LOGE2: float
__all__ = [
    'HAS_TRITON',
    'triton',
    'tl',
    'tldevice',
    'LOG2E',
    'LOGE2',
    'gluon',
    'gl',
    'aggregate',
    'tensor_descriptor_compatible',
    'use_tensor_descriptor',
]
