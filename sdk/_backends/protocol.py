"""The seam between the public surface and whatever does the work."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from sdk._models.file_versions import FolderVersion
from sdk._types.errors import InvalidRequestError, RequestTimeoutError, SDKError
from sdk._types.info import Capability, ModelInfo
from sdk._types.operations import Operation
from sdk._types.reply import Origin
from sdk._types.request import Request, Update

_T = TypeVar("_T")

Work: TypeAlias = Request | Operation[Any]

Purpose: TypeAlias = Literal["reply", "stream", "row", "probe", "health"]
"""Why a generation or an operation is begun.

- `reply`: only the whole is wanted, so it may be run again after a crash.
- `stream`: the user sees each update, so none can be taken back.
- `row`: as `reply`, but a job queues far more rows than an engine runs at once. Where the backend
  sees that queue, the `timeout` counts from when the engine takes the request.
- `probe`: as `reply`, but it is the SDK's own, to tell whether the model works.
- `health`: as `reply`, but it is never retried, and any route that generates will do.
"""


@dataclass(frozen=True, kw_only=True)
class Identity:
    """All that decides which model answers."""

    name: str
    engine: str
    revision: str | None = None
    dtype: str | None = None
    quantization: str | None = None
    chat_template: str | None = None
    """One that was given in place of the model's own."""
    files: FolderVersion | None = None
    """Set if `name` is a folder, or a GGUF file, on this machine."""
    base: FolderVersion | None = None
    """Set if `name` is an adapter."""
    projector: FolderVersion | None = None
    """A GGUF model's `mmproj` file, which changes only the answers about images."""
    options: Mapping[str, object] = field(default_factory=dict)
    """The engine's options that change answers, as plain data."""
    adapters: Mapping[str, str] = field(default_factory=dict)
    """Each one's absolute path, or its name on the hub."""
    adapter_files: Mapping[str, FolderVersion] = field(default_factory=dict)
    listed: str | None = None
    """What a server says of the model beside its name, such as an adapter's base."""
    script: str | None = None
    """What tells one fake from another. A checkpoint ignores it, so a test may resume on any."""


class PendingCall(Protocol[_T]):
    """One request in flight. A failure is an `SDKError`, raised by `receive`."""

    @property
    def origin(self) -> Origin:
        """Of what has been received since the last `Rewound`."""

    def receive(self) -> _T: ...

    async def areceive(self) -> _T: ...

    def unread(self) -> list[_T]:
        """What has come, and not been received."""

    def close(self) -> None:
        """Stop the work. Never blocks, and is safe from any thread and in a finaliser."""


class ModelList(Protocol):
    """A server's list of its models, which shows when another has taken a model's name."""

    @property
    def changes(self) -> int:
        """How often the list has said something else of the model than before."""

    def list_again(self) -> None:
        """Read the list anew. It blocks."""


class Backend(Protocol):
    """A local worker or a server. `open` and `run` never block, and enforce the `timeout`."""

    @property
    def info(self) -> ModelInfo: ...

    @property
    def identity(self) -> Identity: ...

    @property
    def concurrency(self) -> int:
        """How many requests a job keeps in flight, unless the user says."""

    @property
    def is_supervised(self) -> bool:
        """It notices a dead or stuck engine and tries again, so its errors are final."""

    @property
    def url(self) -> str | None:
        """Where a server's routes are, or `None` if the model runs on this machine."""

    @property
    def model_list(self) -> ModelList | None:
        """`None` if no other model can take this one's place."""

    @property
    def joins_tools_and_output(self) -> bool:
        """One request can both offer tools and enforce an output's schema."""

    @property
    def restarts(self) -> int: ...

    def open(self, request: Request, purpose: Purpose) -> PendingCall[Update]:
        """Begin a generation. Its last update is `Finished`."""

    def run(self, operation: Operation[_T], purpose: Purpose) -> PendingCall[_T]:
        """Begin an operation that `info` has the capability for. Its result is received once."""

    def close(self) -> None: ...

    async def aclose(self) -> None: ...


_REMEDIES: dict[Capability, str] = {
    "complete": "load a language model",
    "count_tokens": "use a model on this machine, or on `sdk serve`",
    "score": "use a language model on a local engine, `sdk serve` or vLLM's server",
    "embed": "load an embedding model, such as sentence-transformers/all-MiniLM-L6-v2",
    "rerank": "load a cross-encoder, such as cross-encoder/ms-marco-MiniLM-L6-v2",
    "adapters": "give adapters= to load(); on a server, connect to the adapter's name as the model",
}


def require(capability: Capability, info: ModelInfo) -> None:
    if capability not in info.capabilities:
        what = {"complete": "generate text", "adapters": "choose an adapter"}.get(capability)
        where = {"remote": "this server", "fake": "a twin"}.get(info.engine, info.engine)
        raise InvalidRequestError(
            f"{info.name} on {where} cannot {what or capability}; {_REMEDIES[capability]}"
        )


def closed_error() -> SDKError:
    return SDKError("the model is closed; load it again")


def refuse_extra_body(extra_body: dict[str, object]) -> None:
    if extra_body:
        raise InvalidRequestError("extra_body is for servers; a local engine cannot honour it")


def timeout_error(timeout: float | None, purpose: Purpose, *, is_generation: bool) -> SDKError:
    return RequestTimeoutError(
        f"the {'row' if purpose == 'row' else 'call'} did not finish within timeout={timeout:g} s; "
        f"raise timeout{' or lower max_tokens' * is_generation}"
    )


def warn_of_fallback(info: ModelInfo) -> None:
    logging.getLogger("sdk").warning(
        "The chat template of %s has no tool format that the SDK can read, so tools are "
        "written in the fallback format, which the model may follow poorly",
        info.name,
    )
