"""The errors that the SDK raises.

SDKError
├── InvalidRequestError (also a ValueError)
│   └── ContextLengthError
├── EngineUnavailableError
├── ModelLoadError
├── EngineCrashError
├── OutputError
├── RequestTimeoutError
├── ServerError
└── TransportError
"""

from sdk._types.reply import Reply


class SDKError(Exception):
    """The base of every error that the SDK raises."""

    partial: Reply[None] | None = None
    """The reply so far, if output had begun."""


class InvalidRequestError(SDKError, ValueError):
    """An argument was refused. The model is still usable."""


class ContextLengthError(InvalidRequestError):
    """The prompt leaves no room for an answer in the model's context."""


class EngineUnavailableError(SDKError):
    """The engine is not installed, or cannot run on this machine."""


class ModelLoadError(SDKError):
    """The model could not be found, downloaded or loaded."""


class EngineCrashError(SDKError):
    """The engine's process died or stuck, and the request could not be run again."""


class OutputError(SDKError):
    """The model's output is not the type that was asked for. `.partial` holds its text."""


class RequestTimeoutError(SDKError):
    """The call's `timeout` passed, and its work was stopped."""


class ServerError(SDKError):
    """A server answered with an error."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status."""


class TransportError(SDKError):
    """A server could not be reached, or its answer broke off."""
