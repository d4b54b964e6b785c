# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
logger: _VllmLogger
@torch.inference_mode()
def _measure_on_worker(worker: Any) -> dict[str, int]: ...
def measure_encoder_output_widths(
    vllm_config: VllmConfig,
    collective_rpc: Callable[..., list[Any]],
) -> None: ...
def get_encoder_output_width(vllm_config: VllmConfig, modality: str) -> int: ...
