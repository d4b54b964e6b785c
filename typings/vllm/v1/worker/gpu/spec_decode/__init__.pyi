# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.worker.gpu.spec_decode import speculator as speculator
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.utils.import_utils import resolve_obj_by_qualname as resolve_obj_by_qualname
from vllm.config import VllmConfig as VllmConfig
from vllm.v1.worker.gpu.spec_decode.speculator import BaseSpeculator as BaseSpeculator
from vllm.v1.worker.gpu.states import RequestState as RequestState
def init_speculator(
    vllm_config: VllmConfig,
    device: torch.device,
    req_states: RequestState,
) -> Any: ...
