"""What a model says about itself."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelInfo:
    """What runs a model. A fact that a server does not give is `None`."""

    name: str
    engine: str
    """`"vllm"`, `"mlx"`, `"torch"`, or `"remote"` for a server."""
    reason: str
    """Why this engine was chosen."""
    engine_version: str | None = None
    device: str | None = None
    dtype: str | None = None
    quantization: str | None = None
    context_length: int | None = None
    """The most tokens that a prompt and its answer may have together."""
    revision: str | None = None
    """The commit, for a model from the hub."""
    has_chat_template: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Health:
    """The outcome of generating one token."""

    ok: bool
    latency: float | None
    """Seconds that the probe took."""
    restarts: int
    """How often the engine's process has been replaced."""
    error: str | None
    """Why the probe failed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Percentiles:
    """Seconds, to within 1%."""

    p50: float
    p90: float
    p99: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Stats:
    """Totals over the calls that have ended. Health probes are left out."""

    requests: int
    """All of them, the failed and the cancelled included."""
    failed: int
    cancelled: int
    restarts: int
    prompt_tokens: int
    completion_tokens: int
    """Like `prompt_tokens`, the sum of the counts that are known."""
    tokens_per_second: float | None
    """Of the calls with a known count: their completion tokens, over the time that any ran."""
    time_to_first_token: Percentiles | None
    latency: Percentiles | None
    """Of the calls that ran to their end."""
