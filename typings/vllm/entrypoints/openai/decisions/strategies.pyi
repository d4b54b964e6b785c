# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Literal
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar
import numpy as np
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.engine.protocol import EngineClient
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel
from vllm.inputs import EngineInput, MultiModalInput
from vllm.lora.request import LoRARequest
from vllm.multimodal.media import MediaConnector, MediaIO
from vllm.outputs import RequestOutput
from vllm.renderers import ChatParams, TokenizeParams
from vllm.renderers.chat_utils import ChatTemplateContentFormatOption
from vllm.renderers.online_renderer import OnlineRenderer
from vllm.sampling_params import SamplingParams
from vllm.tasks import SupportedTask
from vllm.tokenizers import TokenizerLike
from vllm.entrypoints.openai.decisions.question_types import Question
_M = TypeVar('_M')
logger: _VllmLogger
MIN_WARM_PREFIX_TOKENS: int
def common_prefix_len(prompts: Sequence[Sequence[int]]) -> int: ...
@dataclass(slots=True)
class ReadContext:
    engine_client: EngineClient
    online_renderer: OnlineRenderer
    chat_template: str | None
    chat_template_content_format: ChatTemplateContentFormatOption
    default_chat_template_kwargs: dict[str, Any]
@dataclass(frozen=True, slots=True)
class DecisionLimits:
    max_questions: int
    max_options: int
    labeled: bool = True
@dataclass(frozen=True, slots=True)
class JointSlot:
    canvas: int
    width: int
    position: int
@dataclass(slots=True)
class QuestionRead:
    probs: list[float]
    label_mass: float
    argmax_is_label: bool
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    slot: JointSlot | None = None
class ReadPromptRequest(OpenAIBaseModel):
    chat_template_kwargs: dict[str, Any] | None = None
    cache_salt: str | None = None
    def build_chat_params(
        self,
        default_template: str | None,
        default_template_content_format: ChatTemplateContentFormatOption,
    ) -> ChatParams: ...
    def build_tok_params(self, model_config: ModelConfig) -> TokenizeParams: ...
def state_text(state: Any) -> str: ...
class ReadStrategy(ABC):
    task: ClassVar[SupportedTask] = 'generate'
    modalities: frozenset[str] = ...
    joint_reads: bool = False
    def __init__(self, context: ReadContext) -> None: ...
    def _media_io_kwargs(self) -> dict[str, dict[str, Any]]: ...
    @cached_property
    def _connector(self) -> MediaConnector: ...
    @abstractmethod
    def limits(self) -> DecisionLimits: ...
    def render_state(self, state: Any) -> str: ...
    def num_requests(self, questions: list[Question], joint: bool = False) -> int: ...
    async def read_joint(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    @abstractmethod
    async def read(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    context: ReadContext
def prompt_tail(tokenizer: TokenizerLike, prompt_ids: Sequence[int]) -> list[int]: ...
def reply_label_ids(
    tokenizer: TokenizerLike,
    prompt_ids: Sequence[int],
    labels: Sequence[str] = ...,
) -> tuple[list[int], list[int]]: ...
def type_label_ids(tokenizer: TokenizerLike, prompt_ids: Sequence[int]) -> dict[str, int]: ...
def cap_pixels(image: Image.Image, max_pixels: int) -> Image.Image: ...
class NextTokenStrategy(ReadStrategy):
    max_image_pixels: ClassVar[int | None] = None
    def __init__(self, context: ReadContext) -> None: ...
    def _media_io_kwargs(self) -> dict[str, dict[str, Any]]: ...
    def _tokenizer(self) -> TokenizerLike: ...
    def _generation_prompt(self) -> list[int]: ...
    def _sampling_params(self, label_ids: list[int], prompt_ids: list[int]) -> SamplingParams: ...
    def _read_input(self, engine_input: EngineInput, prompt_ids: list[int]) -> EngineInput: ...
    def _label_groups(self, question: Question) -> list[list[int]]: ...
    def _content(self, state: str, question: Question) -> str: ...
    async def _image_parts(self, urls: Sequence[str]) -> list[dict[str, Any]]: ...
    def limits(self) -> DecisionLimits: ...
    def _read_request(
        self,
        chat_template_kwargs: dict[str, Any] | None,
        cache_salt: str | None = None,
    ) -> ReadPromptRequest: ...
    async def _render(
        self,
        read_request: ReadPromptRequest,
        messages: list[dict[str, Any]],
    ) -> tuple[EngineInput, list[int]]: ...
    async def _warm_shared_prefix(
        self,
        prompts: Sequence[Sequence[int]],
        request_id: str,
        *,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None,
        trace_headers: Mapping[str, str] | None,
        extra_args: dict[str, Any] | None = None,
    ) -> None: ...
    async def _prompts(
        self,
        read_request: ReadPromptRequest,
        contents: list[str],
        instructions: str | None,
        image_parts: list[dict[str, Any]],
    ) -> list[tuple[EngineInput, list[int]]]: ...
    @staticmethod
    def _question_read(
        result: RequestOutput,
        groups: list[list[int]],
        logprobs: list[float],
        position: int = 0,
        usage: bool = True,
    ) -> QuestionRead: ...
    async def read(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    tail: list[int]
    label_ids: dict[str, int]
class DiffusionGemmaCanvasStrategy(NextTokenStrategy):
    modalities: frozenset[str] = ...
    THOUGHT: str = ...
    END_OF_TURN: str = ...
    CANVAS_STEP: int = ...
    JOINT_REPLY: str = ...
    def __init__(self, context: ReadContext) -> None: ...
    def _init_joint_lines(self, tokenizer: TokenizerLike) -> bool: ...
    def _joint_chunks(self, questions: list[Question]) -> list[tuple[int, list[Question]]]: ...
    def num_requests(self, questions: list[Question], joint: bool = False) -> int: ...
    def _joint_content(self, state: str, questions: list[Question], start: int) -> str: ...
    @staticmethod
    def _joint_question(number: int, question: Question) -> str: ...
    def _joint_canvas(
        self,
        questions: list[Question],
        prompt_ids: list[int],
        start: int,
    ) -> tuple[list[int], list[tuple[int, list[list[int]]]]]: ...
    async def read_joint(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    def _sampling_params(self, label_ids: list[int], prompt_ids: list[int]) -> SamplingParams: ...
    @staticmethod
    def _read_params(
        canvas: list[int],
        max_tokens: int,
        label_ids: list[int],
    ) -> SamplingParams: ...
    def _read_input(
        self,
        engine_input: EngineInput,
        prompt_ids: list[int],
        width: int = 0,
    ) -> EngineInput: ...
    thought: list[int]
    pad: int
    end: int
    width: int
    vocab_size: int
    max_model_len: int
    served: int | Any
    newline: list[int]
    line_prefix: dict[tuple[int, tuple[str, ...]], list[int]]
    slot_label_ids: dict[str, int]
class LiquidStrategy(NextTokenStrategy):
    max_image_pixels: ClassVar[int] = ...
    def render_state(self, state: Any) -> str: ...
    def _single_tokens(self, texts: Sequence[str]) -> list[int]: ...
    @staticmethod
    def _codes(question: Question) -> list[str]: ...
    def _label_groups(self, question: Question) -> list[list[int]]: ...
    def _content(self, state: str, question: Question) -> str: ...
class JointSchemaStrategy(ReadStrategy):
    task: ClassVar[Literal['token_classify']] = ...
    modalities: frozenset[str] = ...
    SYSTEM_PROMPT: str = ...
    MAX_LENGTH: int = ...
    TYPE_IDS: dict[str, int] = ...
    NOUL_CRITERIA: dict[str, str] = ...
    PLACEHOLDERS: dict[str, str] = ...
    IMAGE_SIZE: dict[str, int] = ...
    VIDEO_FPS: int = ...
    def __init__(self, context: ReadContext) -> None: ...
    def limits(self) -> DecisionLimits: ...
    def render_state(self, state: Any) -> str: ...
    def num_requests(self, questions: list[Question], joint: bool = False) -> int: ...
    @staticmethod
    def _render(value: Any) -> str: ...
    def _tokens(self, text: str) -> list[int]: ...
    async def _fetch(
        self,
        urls: Sequence[str],
        media_io: MediaIO[_M],
        timeout: int,
    ) -> list[_M]: ...
    async def _soundtrack(self, video_url: str) -> tuple[np.ndarray, int | float] | None: ...
    async def _render_media(
        self,
        media: Mapping[str, Sequence[str]],
        cache_salt: str | None,
    ) -> MultiModalInput: ...
    def _options(self, q: Question) -> list[tuple[int, str, Any]]: ...
    def encode(
        self,
        questions: list[Question],
        state: str,
        prefix: list[int] | None = None,
    ) -> tuple[list[int], dict[str, list[Any]], list[list[int]]]: ...
    async def read(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    tokenizer: TokenizerLike
    max_length: int
    prefix: list[int]
    suffix: list[int]
class ClefFlashStrategy(JointSchemaStrategy):
    modalities: frozenset[str] = ...
    MAX_LENGTH: int = ...
    PLACEHOLDERS: dict[str, str] = ...
    async def _render_media(
        self,
        media: Mapping[str, Sequence[str]],
        cache_salt: str | None,
    ) -> MultiModalInput: ...
class D3Strategy(ReadStrategy):
    task: ClassVar[Literal['classify']] = ...
    modalities: frozenset[str] = ...
    SYSTEM_PROMPT: str = ...
    EMPTY_STATE: str = ...
    DEFAULT_INSTRUCTIONS: str = ...
    CLOSING_LINE: str = ...
    NOUL_DESCRIPTIONS: tuple[str, str] = ...
    MAX_SCORE_LEVELS: int = ...
    VISION_END: str = ...
    VIDEO_FPS: int = ...
    VIDEO_MAX_FRAMES: int = ...
    def __init__(self, context: ReadContext) -> None: ...
    def limits(self) -> DecisionLimits: ...
    def render_state(self, state: Any) -> str: ...
    def _options(self, q: Question) -> tuple[list[str], list[int]]: ...
    def _prompt(self, state: str, q: Question, media: Sequence[str]) -> str: ...
    def _tokens(self, text: str) -> list[int]: ...
    async def _render_media(
        self,
        prefix: str,
        media: Mapping[str, Sequence[str]],
        cache_salt: str | None,
    ) -> MultiModalInput: ...
    async def read(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    codes: list[str]
    temperature: float
    max_model_len: int
    tokenizer: TokenizerLike
class SlotLMStrategy(NextTokenStrategy):
    MAX_SCORE_LEVELS: int = ...
    MAX_OPTIONS: int = ...
    def __init__(self, context: ReadContext) -> None: ...
    def limits(self) -> DecisionLimits: ...
    def render_state(self, state: Any) -> str: ...
    def _generation_prompt(self) -> list[int]: ...
    def _prompt(self, state: str, suffix: str) -> str: ...
    def _tokens(self, text: str) -> list[int]: ...
    def _prefix_text(self, state: str) -> str: ...
    def _suffix(self, q: Question) -> str: ...
    async def read(
        self,
        questions: list[Question],
        instructions: str | None,
        state: str,
        *,
        request_id: str,
        chat_template_kwargs: dict[str, Any] | None,
        lora_request: LoRARequest | None,
        priority: int,
        cache_salt: str | None = None,
        trace_headers: Mapping[str, str] | None = None,
        media: Mapping[str, Sequence[str]] | None = None,
    ) -> list[QuestionRead]: ...
    max_model_len: int
    slot_ids: list[int]
READ_STRATEGIES: dict[str, type[ReadStrategy]]
LOGPROBS_MODES: frozenset[str]
def select_read_strategy(
    model_config: ModelConfig,
    supported_tasks: Sequence[SupportedTask],
) -> type[ReadStrategy]: ...
