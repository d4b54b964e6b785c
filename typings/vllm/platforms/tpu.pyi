# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
logger: _VllmLogger
from tpu_inference.platforms import TpuPlatform as TpuInferencePlatform  # type: ignore[attr-defined, import-not-found, import-untyped]
TpuPlatform = TpuInferencePlatform
USE_TPU_INFERENCE: bool
