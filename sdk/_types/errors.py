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
├── StepLimitError
├── ToolError
└── TransportError
"""

from sdk._types.reply import ErrorCode as ErrorCode
from sdk._types.reply import InvalidRequestError as InvalidRequestError
from sdk._types.reply import OutputError as OutputError
from sdk._types.reply import SDKError as SDKError


class ContextLengthError(InvalidRequestError):
    """The prompt leaves no room for an answer in the model's context."""


class EngineUnavailableError(SDKError):
    """The engine is not installed, or cannot run on this machine."""


class ModelLoadError(SDKError):
    """The model could not be found, downloaded or loaded."""


class EngineCrashError(SDKError):
    """The engine's process died or hung, and the request could not be run again."""


class RequestTimeoutError(SDKError):
    """The call's `timeout` passed, and its work was stopped."""


class ServerError(SDKError):
    """A server answered with an error.

    Attributes:
        status: The HTTP status, if there is one.
    """

    def __init__(
        self, message: str, status: int | None = None, *, code: ErrorCode | None = None
    ) -> None:
        super().__init__(message, code=code)
        self.status = status


class StepLimitError(SDKError):
    """`Model.run` reached `max_steps` with no answer. Give `.messages` to `run` to go on."""


class ToolError(SDKError):
    """Raise it in a tool that `Model.run` calls, and the model reads its message.

    Of any other exception, the model gets only the type.
    """


class TransportError(SDKError):
    """A server could not be reached, or its answer broke off."""


class ScriptError(AssertionError):
    """The script has run out, or its reply is none that a model could give to the request.

    It is no `SDKError`, so an application that handles those does not hide it. If it is raised in
    a tool, `Model.run` raises it too.
    """
