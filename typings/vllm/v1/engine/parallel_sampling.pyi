# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.outputs import CompletionOutput
from vllm.sampling_params import SamplingParams
from vllm.v1.engine import EngineCoreRequest
from vllm.v1.metrics.stats import IterationStats
class ParentRequest:
    request_id: str
    external_req_id: str
    sampling_params: SamplingParams
    child_requests: set[str]
    output_aggregator: list[CompletionOutput]
    max_num_generation_tokens: int
    cached_child_sampling_params: SamplingParams | None
    num_cached_tokens: int | None
    num_cache_creation_tokens: int
    def __init__(self, request: EngineCoreRequest) -> None: ...
    def _get_child_sampling_params(self, index: int) -> SamplingParams: ...
    def get_child_info(self, index: int) -> tuple[str, SamplingParams]: ...
    @property
    def n(self) -> int: ...
    def get_outputs(
        self,
        child_request_id: str,
        completion_output: CompletionOutput,
    ) -> tuple[list[CompletionOutput], bool]: ...
    def observe_prefill(self, num_cached_tokens: int, num_cache_creation_tokens: int) -> None: ...
    def observe_num_generation_tokens(self, num_generation_tokens: int) -> int: ...
    @staticmethod
    def observe_finished_request(
        parent_req: ParentRequest | None,
        iteration_stats: IterationStats,
        num_generation_tokens: int,
    ) -> None: ...
