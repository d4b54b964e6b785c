"""What is special about each kind of server, as data. No I/O."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sdk._backends.remote.workarounds import Workaround
from sdk._types.errors import InvalidRequestError
from sdk._types.info import Capability

_OPENAI_CAPABILITIES = frozenset[Capability](["complete", "chat", "embed", "rerank", "images"])


@dataclass(frozen=True, kw_only=True)
class ServerProfile:
    """The defaults are for a server that is only known to speak OpenAI's API."""

    capabilities: frozenset[Capability] = _OPENAI_CAPABILITIES
    options: frozenset[str] = frozenset()
    """Those that it honours, of the options that other servers would ignore in silence."""
    workarounds: frozenset[Workaround] = frozenset()
    """Those that it is known to need, so that no request is spent on learning them."""
    default_fields: Mapping[str, object] = field(default_factory=dict)
    """In every request to generate, unless the call gives them other values."""
    stream_options: Mapping[str, object] = field(default_factory=dict)
    needs_strict_tools: bool = False
    """It enforces a forced call's arguments only if the tool is marked `strict`."""
    has_penalty_window: bool = False
    """Its `repetition_penalty` is `repeat_penalty`, over the last `repeat_last_n` tokens."""
    streams_all: bool = False
    """It sends the text of every token."""
    has_raw_logprobs: bool = False
    """Its log-probabilities need `mlx_logprobs.corrected`."""
    has_sdk_extension: bool = False
    """It runs a call just as a local model would, when asked as `sdk_server` does."""

    def require(self, option: str) -> None:
        if option not in self.options:
            raise InvalidRequestError(f"{option} needs a local model, `sdk serve` or vLLM's server")


_ANY_SCHEMA = frozenset([Workaround.NO_STRICT])  # It enforces a schema as it is.

GENERIC = ServerProfile()
VLLM = ServerProfile(
    capabilities=_OPENAI_CAPABILITIES | frozenset[Capability](["score", "classify"]),
    options=frozenset(
        ["prefill", "max_reasoning_tokens", "min_tokens", "a regex as output", "truncate"]
    ),
    workarounds=_ANY_SCHEMA,
    default_fields={"return_token_ids": True, "max_tokens": None},
    stream_options={"continuous_usage_stats": True},  # A stop string ends the stream early.
    needs_strict_tools=True,
)
SDK_SERVE = ServerProfile(
    options=VLLM.options | {"prompt_name", "adapter"},
    workarounds=_ANY_SCHEMA,
    has_sdk_extension=True,
)
BY_OWNER = {
    "vllm": VLLM,
    "sglang": ServerProfile(workarounds=_ANY_SCHEMA | {Workaround.TOP_K_MINUS_ONE}),
    "llamacpp": ServerProfile(
        workarounds=_ANY_SCHEMA | {Workaround.ONE_REQUIRED_TOOL}, has_penalty_window=True
    ),
}
"""By the `owned_by` in a server's list of models."""

_MLX = ServerProfile(streams_all=True, has_raw_logprobs=True)
# The versions of mlx-lm and MLX, and the platform.
_MLX_FINGERPRINT = re.compile(r"\d+\.\d+\.\d+-\d+\.\d+\.\d+[^-]*-(macOS|Darwin|Linux)-")


def by_fingerprint(fingerprint: object) -> ServerProfile:
    """Nothing but an answer's `system_fingerprint` names `mlx_lm server`."""
    is_mlx = isinstance(fingerprint, str) and _MLX_FINGERPRINT.match(fingerprint)
    return _MLX if is_mlx else GENERIC
