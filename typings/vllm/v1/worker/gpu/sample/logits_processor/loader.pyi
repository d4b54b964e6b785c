# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.metadata import entry_points
from vllm.v1.worker.gpu.sample.logits_processor.interface import LogitsProcessor
from vllm.config import VllmConfig
from vllm.sampling_params import SamplingParams
from vllm.v1.worker.gpu.states import RequestState
logger: _VllmLogger
LOGITSPROCS_GROUP: str
STR_POOLING_REJECTS_LOGITSPROCS: str
def _load_v2_logitsprocs_plugins() -> list[type[LogitsProcessor]]: ...
def _load_v2_logitsprocs_by_fqcns(
    logits_processors: Sequence[str | type],
) -> list[type[LogitsProcessor]]: ...
def _load_v2_logitsprocs(
    logits_processors: Sequence[str | type] | None,
) -> list[type[LogitsProcessor]]: ...
@lru_cache
def _cached_load_v2_logitsprocs(
    custom_logitsprocs: tuple[str | type, ...],
) -> list[type[LogitsProcessor]]: ...
def build_custom_logits_processors(
    vllm_config: VllmConfig,
    req_states: RequestState,
    is_pooling_model: bool,
    custom_logitsprocs: Sequence[str | type] = (),
) -> list[LogitsProcessor]: ...
def build_custom_logits_processors_params_validator(
    custom_logitsprocs: Sequence[str | type] | None,
) -> Callable[[SamplingParams], None]: ...
