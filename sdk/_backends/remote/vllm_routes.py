"""vLLM's own routes: where each is, what turns it on, and the shapes of its answers. No I/O."""

from dataclasses import dataclass

from msgspec import Struct

from sdk._types.reply import Usage

_DEV_MODE = "VLLM_SERVER_DEV_MODE=1"
_LORA = "--enable-lora and VLLM_ALLOW_RUNTIME_LORA_UPDATING=1"
_PROFILER = """--profiler-config '{"profiler": "torch", "torch_profiler_dir": "DIR"}'"""


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    setting: str | None = None
    """What the server must be started with, if the route is off by default."""
    changes_state: bool = False


VERSION = Route("GET", "/version")
METRICS = Route("GET", "/metrics")
TOKENIZE = Route("POST", "/tokenize")
DETOKENIZE = Route("POST", "/detokenize")
TOKENIZER_INFO = Route("GET", "/tokenizer_info", "--enable-tokenizer-info-endpoint")
GENERATE = Route("POST", "/inference/v1/generate", "--enable-scale-out")
IS_PAUSED = Route("GET", "/is_paused", _DEV_MODE)
IS_SLEEPING = Route("GET", "/is_sleeping", _DEV_MODE)
LOAD_LORA = Route("POST", "/v1/load_lora_adapter", _LORA, changes_state=True)
UNLOAD_LORA = Route("POST", "/v1/unload_lora_adapter", _LORA, changes_state=True)
START_PROFILE = Route("POST", "/start_profile", _PROFILER, changes_state=True)
STOP_PROFILE = Route("POST", "/stop_profile", _PROFILER, changes_state=True)
RESET_PREFIX_CACHE = Route("POST", "/reset_prefix_cache", _DEV_MODE, changes_state=True)
RESET_MM_CACHE = Route("POST", "/reset_mm_cache", _DEV_MODE, changes_state=True)
PAUSE = Route("POST", "/pause", _DEV_MODE, changes_state=True)
RESUME = Route("POST", "/resume", _DEV_MODE, changes_state=True)
SLEEP = Route("POST", "/sleep", _DEV_MODE, changes_state=True)
WAKE_UP = Route("POST", "/wake_up", _DEV_MODE, changes_state=True)
COLLECTIVE_RPC = Route("POST", "/collective_rpc", _DEV_MODE, changes_state=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmTokens:
    """The answer of `VllmClient.generate`.

    Attributes:
        token_ids: The generated tokens.
        finish_reason: In vLLM's words: `"stop"`, `"length"`, `"abort"`, ...
        usage: Token counts.
    """

    token_ids: list[int]
    finish_reason: str | None
    usage: Usage


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmTokenizerInfo:
    """What a vLLM server says of its tokenizer, from `VllmClient.tokenizer_info`.

    Attributes:
        tokenizer_class: The name of its class.
        chat_template: Its Jinja text, or `None` if the server gives no single template.
        config: All that the server says, which varies with the tokenizer.
    """

    tokenizer_class: str
    chat_template: str | None
    config: dict[str, object]


class Version(Struct):
    version: str


class Tokenized(Struct):
    tokens: list[int]


class Detokenized(Struct):
    prompt: str


class GeneratedChoice(Struct):
    token_ids: list[int]
    finish_reason: str | None = None


class GenerateResponse(Struct):
    choices: tuple[GeneratedChoice]
    usage: object = None


class Reset(Struct):
    success: bool


class Paused(Struct):
    is_paused: bool


class Sleeping(Struct):
    is_sleeping: bool


class Results(Struct):
    results: list[object]
