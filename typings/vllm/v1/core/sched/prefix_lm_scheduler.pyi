# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from vllm.sampling_params import SamplingParams
from vllm.v1.core.kv_cache_manager import KVCacheBlocks
from vllm.v1.core.sched.async_scheduler import AsyncScheduler
from vllm.v1.core.sched.scheduler import Scheduler
from vllm.v1.request import Request
logger: _VllmLogger
PREFIX_LM_LEN: str
PREFIX_LM_SALT: str
def prefix_lm_len(
    params: SamplingParams | None,
    prompt_token_ids: Sequence[int] | None,
) -> int | None: ...
def prefix_lm_salt(prefix_token_ids: Sequence[int], cache_salt: str | None) -> str: ...
def _request_prefix_lm_len(request: Request) -> int | None: ...
class PrefixLMScheduler(Scheduler):
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def add_request(self, request: Request) -> None: ...
    def _salt_by_kind(self, request: Request) -> None: ...
    def _get_local_prefix_cache_hit(
        self,
        request: Request,
        max_cache_hit_length: int | None = None,
    ) -> tuple[KVCacheBlocks, int, int, bool]: ...
class PrefixLMAsyncScheduler(PrefixLMScheduler, AsyncScheduler): ...
