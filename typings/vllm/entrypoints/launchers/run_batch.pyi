# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
import contextlib
from argparse import Namespace
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import IO, Any, NoReturn, TypeAlias, TypedDict
from urllib.parse import urlparse
from fastapi import UploadFile  # type: ignore[attr-defined, import-not-found, import-untyped]
from pydantic import Field, PrivateAttr, TypeAdapter, field_validator, model_validator
from pydantic_core.core_schema import ValidationInfo
from tqdm import tqdm  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import config
from vllm.engine.protocol import EngineClient
from vllm.entrypoints.common.cli_args import BaseFrontendArgs
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionResponse,
)
from vllm.entrypoints.openai.completion.protocol import CompletionRequest, CompletionResponse
from vllm.entrypoints.pooling.embed.protocol import EmbeddingRequest, EmbeddingResponse
from vllm.entrypoints.pooling.scoring.protocol import (
    RerankRequest,
    RerankResponse,
    ScoreRequest,
    ScoreResponse,
)
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel
from vllm.entrypoints.speech_to_text.transcription.protocol import (
    TranscriptionRequest,
    TranscriptionResponseVariant,
)
from vllm.entrypoints.speech_to_text.translation.protocol import (
    TranslationRequest,
    TranslationResponse,
    TranslationResponseVerbose,
)
from vllm.utils.argparse_utils import FlexibleArgumentParser
logger: _VllmLogger
def _get_audio_download_limit_bytes() -> int: ...
def _raise_audio_filesize_limit(size_bytes: int) -> NoReturn: ...
class BatchTranscriptionRequest(TranscriptionRequest):
    file_url: str = Field(...)
    file: UploadFile | None = Field(default=None)
    @model_validator(mode='before')
    @classmethod
    def validate_no_file(cls, data: Any) -> Any: ...
class BatchTranslationRequest(TranslationRequest):
    file_url: str = Field(...)
    file: UploadFile | None = Field(default=None)
    @model_validator(mode='before')
    @classmethod
    def validate_no_file(cls, data: Any) -> Any: ...
BatchRequestInputBody: TypeAlias = ChatCompletionRequest | EmbeddingRequest | ScoreRequest | RerankRequest | BatchTranscriptionRequest | BatchTranslationRequest
_EMBEDDING_REQUEST_ADAPTER: TypeAdapter[EmbeddingRequest]
_SCORE_REQUEST_ADAPTER: TypeAdapter[ScoreRequest]
_BATCH_REQUEST_INPUT_BODY_ADAPTER: TypeAdapter[BatchRequestInputBody]
class BatchRequestInput(OpenAIBaseModel):
    custom_id: str
    method: str
    url: str
    body: BatchRequestInputBody | CompletionRequest
    @field_validator('body', mode='plain')
    @classmethod
    def check_type_for_url(cls, value: Any, info: ValidationInfo) -> Any: ...
AllResponse: TypeAlias = ChatCompletionResponse | CompletionResponse | EmbeddingResponse | ScoreResponse | RerankResponse | TranscriptionResponseVariant | TranslationResponse | TranslationResponseVerbose
class BatchResponseData(OpenAIBaseModel):
    status_code: int = 200
    request_id: str
    body: AllResponse | None = None
class BatchRequestOutput(OpenAIBaseModel):
    id: str
    custom_id: str
    response: BatchResponseData | None
    error: Any | None
    _raw_body: bytes | None = PrivateAttr(default=None)
    def to_json_line(self) -> str: ...
@config
class BatchFrontendArgs(BaseFrontendArgs):
    input_file: str | None = None
    output_file: str | None = None
    output_tmp_dir: str | None = None
    max_inflight: int | None = None
    enable_metrics: bool = False
    host: str | None = None
    port: int = 8000
    url: str = '0.0.0.0'
    @classmethod
    def _customize_cli_kwargs(cls, frontend_kwargs: dict[str, Any]) -> dict[str, Any]: ...
def make_arg_parser(parser: FlexibleArgumentParser) -> Any: ...
def parse_args() -> Any: ...
_BAR_FORMAT: str
_STAGING_CHUNK_SIZE: int
_INPUT_DOWNLOAD_TIMEOUT_S: int
_REORDER_WINDOW_FACTOR: int
class BatchProgressTracker:
    def __init__(self) -> None: ...
    def completed(self) -> None: ...
    def pbar(self, total: int) -> tqdm: ...
    _pbar: tqdm | None
def is_url(path_or_url: str) -> bool: ...
def staging_file(tmp_dir: str | None, prefix: str) -> IO[str]: ...
@contextlib.asynccontextmanager
def open_batch_input(path_or_url: str, tmp_dir: str | None) -> AsyncGenerator[IO[str]]: ...
def validate_batch(input_file: IO[str]) -> int: ...
async def upload_data(output_url: str, data_or_file: str | bytes, from_file: bool) -> None: ...
@contextlib.asynccontextmanager
def batch_output_writer(
    path_or_url: str,
    output_tmp_dir: str | None,
) -> AsyncGenerator[IO[str]]: ...
async def download_bytes_from_url(
    url: str,
    allowed_media_domains: list[str] | None = None,
) -> bytes: ...
def make_error_request_output(request: BatchRequestInput, error_msg: str) -> BatchRequestOutput: ...
async def make_async_error_request_output(
    request: BatchRequestInput,
    error_msg: str,
) -> BatchRequestOutput: ...
async def run_request(
    serving_engine_func: Callable[..., Any],
    request: BatchRequestInput,
) -> BatchRequestOutput: ...
WrapperFn: TypeAlias = Callable[[Callable], Callable]
class EndpointConfig(TypedDict):
    url: str
    handler_getter: Callable[[], Callable[..., Any] | None]
    wrapper_fn: WrapperFn | None
def url_matches(endpoint_url: str, url: str) -> bool: ...
def handle_endpoint_request(
    request: BatchRequestInput,
    config: EndpointConfig,
) -> Awaitable[BatchRequestOutput] | None: ...
def make_transcription_wrapper(
    is_translation: bool,
    allowed_media_domains: list[str] | None = None,
) -> WrapperFn: ...
async def build_endpoint_registry(
    engine_client: EngineClient,
    args: Namespace,
) -> dict[str, EndpointConfig]: ...
def is_same_local_file(input_file: str, output_file: str) -> bool: ...
def validate_run_batch_args(args: Any) -> None: ...
def ignore_admission_limits(args: Namespace) -> None: ...
async def run_one_request(
    request_json: str,
    endpoint_registry: dict[str, EndpointConfig],
) -> BatchRequestOutput: ...
async def dispatch_batch(
    input_file: IO[str],
    output_file: IO[str],
    endpoint_registry: dict[str, EndpointConfig],
    tracker: BatchProgressTracker,
    max_inflight: int,
    window: int | None = None,
    engine_client: EngineClient | None = None,
) -> None: ...
async def run_batch(
    engine_client: EngineClient,
    args: Namespace,
    input_file: IO[str],
    num_requests: int,
) -> None: ...
async def main(args: Namespace) -> None: ...
args: Any
