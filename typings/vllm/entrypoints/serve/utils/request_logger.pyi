# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.pooling.types import AnyPoolingRequest
from vllm.entrypoints.serve.engine.types import AnyRequest
from vllm.lora.request import LoRARequest
from vllm.pooling_params import PoolingParams
from vllm.sampling_params import BeamSearchParams, SamplingParams
logger: _VllmLogger
class RequestLogger:
    def __init__(self, *, max_log_len: int | None) -> None: ...
    def log_inputs(
        self,
        request_id: str,
        prompt: str | None,
        prompt_token_ids: list[int] | None,
        prompt_embeds: torch.Tensor | None,
        params: SamplingParams | PoolingParams | BeamSearchParams | None,
        lora_request: LoRARequest | None,
    ) -> None: ...
    def log_request_body(self, request: AnyRequest | AnyPoolingRequest) -> None: ...
    def log_outputs(
        self,
        request_id: str,
        outputs: str,
        output_token_ids: Sequence[int] | None,
        finish_reason: str | None = None,
        is_streaming: bool = False,
        delta: bool = False,
    ) -> None: ...
    max_log_len: int | None
