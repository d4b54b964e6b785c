# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx_lm.sample_utils import LogitsProcessor
from typing_extensions import Self
from argparse import Namespace
from mlx.core.distributed import Group  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx_lm.processors.muse_spark import Processor
import argparse
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
from typing import Any, Callable, Dict, Iterator, List, Literal, Optional, Tuple, Union
from urllib.request import urlopen
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import numpy as np
from mlx_lm.generate import TextStateMachine
from mlx_lm.models.cache import LRUPromptCache
def get_system_fingerprint() -> str: ...
class ToolCallFormatter:
    def __init__(self, tool_parser: Any, tools: Any, streaming: Any = False) -> None: ...
    def _format(self, tc: Any) -> dict[Any, Any]: ...
    def __call__(self, tool_calls: Any) -> list[Any]: ...
    _idx: int
    _tool_parser: Any
    _tools: Any
    _streaming: Any
def convert_chat(
    messages: List[dict[Any, Any]],
    role_mapping: Optional[dict[Any, Any]] = None,
) -> Any: ...
def _image_url(part: Dict[str, Any]) -> Optional[str]: ...
def _image_parts(messages: List[Dict[str, Any]]) -> Iterator[Dict[str, Any]]: ...
def _inline_image_urls(messages: List[Dict[str, Any]]) -> None: ...
def _decode_image(url: str) -> np.ndarray: ...
@dataclass
class Vision:
    pixel_values: List[mx.array]
    starts: List[int]
    cache_key: List[int]
def _make_vision(
    prompt: List[int],
    *,
    urls: List[str],
    pixel_values: List[mx.array],
    token_id: int,
) -> Vision: ...
def process_message_content(
    messages: List[Dict[str, Any]],
    *,
    keep_images: bool = False,
) -> List[str]: ...
@dataclass
class ModelDescription:
    model: str
    draft: str
    adapter: str
@dataclass
class SamplingArguments:
    temperature: float
    top_p: float
    top_k: int
    min_p: float
    xtc_probability: float
    xtc_threshold: float
@dataclass
class LogitsProcessorArguments:
    logit_bias: Optional[Dict[int, float]]
    repetition_penalty: float
    repetition_context_size: int
    presence_penalty: float
    presence_context_size: int
    frequency_penalty: float
    frequency_context_size: int
@dataclass
class GenerationArguments:
    model: ModelDescription
    sampling: SamplingArguments
    logits: LogitsProcessorArguments
    stop_words: List[str]
    max_tokens: int
    num_draft_tokens: int
    logprobs: bool
    top_logprobs: int
    seed: Optional[int]
    chat_template_kwargs: Optional[Dict[str, Any]]
@dataclass
class CompletionRequest:
    request_type: Literal['chat', 'text']
    prompt: str
    messages: List[Any]
    tools: Optional[List[Any]]
    role_mapping: Optional[Dict[str, Any]]
@dataclass
class GenerationContext:
    has_tool_calling: bool
    has_thinking: bool
    tool_parser: Callable[[str, Any], Dict[Any, Any]]
    text_sm: TextStateMachine
    initial_state: str
    prompt: List[int]
    prompt_cache_count: int = -1
    _should_stop: bool = False
    def stop(self) -> None: ...
@dataclass
class Response:
    text: str
    token: int
    logprob: float
    finish_reason: Optional[str]
    top_tokens: Tuple[Dict[str, Any]]
class TimeBudget:
    def __init__(
        self,
        budget: Any = 0.5,
        iterations: Any = 25,
        sync_frequency: Any = 10,
    ) -> None: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> None: ...
    _is_distributed: bool
    _budget: Any
    _iterations: Any
    _sync_frequency: Any
    _start: Any | None
    _current_iterations: Any | None
    _loops: int
    _time_spent: int | Any
class ModelProvider:
    def __init__(self, cli_args: argparse.Namespace) -> None: ...
    def reset(self) -> None: ...
    def _load(
        self,
        model_path: Any,
        adapter_path: Any = None,
        draft_model_path: Any = None,
    ) -> None: ...
    def load_default(self) -> None: ...
    def load(
        self,
        model_path: Any,
        adapter_path: Any = None,
        draft_model_path: Any = None,
    ) -> tuple[Any, Any]: ...
    cli_args: Namespace
    model_key: tuple[Any, Any, Any] | None
    model: Any | None
    tokenizer: Any | None
    processor: Processor | None
    draft_model: Module | None
    is_batchable: bool
    pipeline_group: Group | None
    tensor_group: Group | None
    is_distributed: bool
    _model_map: dict[str, Any]
    _adapter_map: dict[str, Any]
    _draft_model_map: dict[str, Any]
    _tokenizer_config: dict[str, Any]
def _make_sampler(args: Any, tokenizer: Any) -> Any: ...
def _make_logits_processors(args: Any) -> List[LogitsProcessor]: ...
def _format_top_logprobs(logprobs: Any, top_n: Any, tokenizer: Any) -> Tuple[Dict[str, Any]]: ...
class ResponseGenerator:
    def __init__(self, model_provider: ModelProvider, prompt_cache: LRUPromptCache) -> None: ...
    def _run_generate(self) -> None: ...
    def generation_available(self) -> Any: ...
    def stop_and_join(self) -> None: ...
    def join(self) -> None: ...
    @property
    def is_healthy(self) -> Any: ...
    def _log_cache_stats(self) -> None: ...
    def _next_request(self, timeout: Any = None) -> Any: ...
    def _share_object(self, obj: Any) -> Any: ...
    def _share_request(self, request: Any) -> Any: ...
    def _tokenize(self, tokenizer: Any, request: Any, args: Any) -> Any: ...
    def _make_state_machine(self, model_key: Any, tokenizer: Any, stop_words: Any) -> Any: ...
    def _is_batchable(self, args: Any) -> bool: ...
    def _generate(self) -> None: ...
    def _serve_single(self, request: Any, stream: Any) -> None: ...
    def _await_response(self, response_queue: Any) -> Any: ...
    def generate(
        self,
        request: CompletionRequest,
        generation_args: GenerationArguments,
        progress_callback: Optional[Callable[[int, int], None]] = None,
    ) -> Any: ...
    @property
    def cli_args(self) -> Namespace: ...
    model_provider: ModelProvider
    prompt_cache: LRUPromptCache
    requests: Queue[Any]
    _state_machine_cache: dict[Any, Any]
    _time_budget: TimeBudget
    _is_distributed: bool
    _rank: int
    _stop: bool
    _generation_failed: bool
    _generation_thread: Thread
class APIHandler(BaseHTTPRequestHandler):
    def __init__(
        self,
        response_generator: ResponseGenerator,
        *args: Any,
        system_fingerprint: Optional[str] = None,
        **kwargs: Any,
    ) -> None: ...
    def _set_cors_headers(self) -> None: ...
    def _set_completion_headers(self, status_code: int = 200) -> None: ...
    def _set_stream_headers(self, status_code: int = 200) -> None: ...
    def do_OPTIONS(self) -> None: ...
    def do_POST(self) -> None: ...
    def _validate(
        self,
        name: Any,
        expected_type: Any,
        min_val: Any = None,
        max_val: Any = None,
        optional: Any = False,
        whitelist: Any = None,
    ) -> None: ...
    def validate_model_parameters(self) -> None: ...
    def generate_response(
        self,
        text: str,
        finish_reason: Union[Literal['length', 'stop'], None],
        prompt_token_count: Optional[int] = None,
        completion_token_count: Optional[int] = None,
        prompt_cache_count: Optional[int] = None,
        token_logprobs: Optional[List[float]] = None,
        top_tokens: Optional[List[Tuple[Dict[str, Any]]]] = None,
        tokens: Optional[List[int]] = None,
        tool_calls: Optional[List[str]] = None,
        reasoning_text: Optional[str] = None,
    ) -> dict[Any, Any]: ...
    def handle_completion(self, request: CompletionRequest, stop_words: List[str]) -> None: ...
    def completion_usage_response(
        self,
        prompt_token_count: Optional[int] = None,
        completion_token_count: Optional[int] = None,
        prompt_cache_count: Optional[int] = None,
    ) -> dict[Any, Any]: ...
    def handle_chat_completions(self) -> CompletionRequest: ...
    def handle_text_completions(self) -> CompletionRequest: ...
    def do_GET(self) -> None: ...
    def handle_health_check(self) -> None: ...
    def handle_models_request(self) -> None: ...
    created: int
    response_generator: ResponseGenerator
    system_fingerprint: str | Any
    body: Any
    stream: Any
    stream_options: Any | None
    requested_model: Any
    requested_draft_model: Any
    num_draft_tokens: Any
    adapter: Any | None
    max_tokens: Any | None
    temperature: Any
    top_p: Any
    top_k: Any
    min_p: Any
    repetition_penalty: Any
    repetition_context_size: Any
    presence_penalty: Any
    presence_context_size: Any
    frequency_penalty: Any
    frequency_context_size: Any
    xtc_probability: Any
    xtc_threshold: Any
    logit_bias: Any | None
    logprobs: Any
    top_logprobs: Any
    seed: Any | None
    chat_template_kwargs: Any | None
    request_id: str
    object_type: str
def _run_http_server(
    host: str,
    port: int,
    response_generator: Any,
    server_class: Any = ...,
    handler_class: Any = ...,
) -> None: ...
def run(
    host: str,
    port: int,
    model_provider: ModelProvider,
    server_class: Any = ...,
    handler_class: Any = ...,
) -> None: ...
def main() -> None: ...
