# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import enum
import functools
from torch.testing._internal.common_utils import LazyVal
XPU_ALREADY_INITIALIZED_ON_IMPORT: Any
class XPUCodename(enum.Enum):
    PVC = 'PVC'
    BMG = 'BMG'
class XPUArch(enum.IntEnum):
    Unknown = 0
    Xe = 1
    Xe2 = 2
_DEVICE_ID_TO_CODENAME: dict[int, XPUCodename]
_CODENAME_TO_ARCH: dict[XPUCodename, XPUArch]
@functools.lru_cache(1)
def get_xpu_codename() -> XPUCodename | None: ...
@functools.lru_cache(1)
def get_xpu_arch() -> XPUArch | None: ...
Xe2_Or_Later: LazyVal
def evaluate_platform_supports_flash_attention() -> Any: ...
PLATFORM_SUPPORTS_FLASH_ATTENTION_XPU: bool
