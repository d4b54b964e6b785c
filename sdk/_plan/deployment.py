"""One model on one engine: what the planner asks of each. docs/plan.md cites the estimates."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from sdk._plan.hardware import Device
from sdk._plan.layers import Layer, contiguous_bytes
from sdk._plan.result import PlanProblem, ProblemKind
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest

GIB = 2**30
_LLAMACPP_SHARE, _MAC_SHARE = 0.92, 0.75
_ACTIVATIONS, _AT_HIDDEN_SIZE, _RUNTIME = 1.26 * GIB, 4096, 0.33 * GIB


@dataclass(frozen=True)
class Setup:
    """A checked call of `plan`."""

    request: LoadRequest
    device: Device
    gpus: int
    is_fp8: bool
    share: float | None


class Deployment(ABC):
    engine: ClassVar[EngineName]
    dtype: str
    weight_bytes: int
    step_tokens = 512
    """The most that the engine computes in one step."""
    in_flight_tokens = 512
    shares_in_flight = False
    """Requests share the tokens in flight, so one request's peak covers those of all."""
    measures_context = False
    """Unasked, the engine finds the longest context that fits, where a plan only estimates it."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.problems: list[PlanProblem] = []
        self.notes: list[str] = []
        self.hidden_size: int | None = None
        self.own_context: int | None = None
        self.longest_context: int | None = None
        self.tensor_parallel_sizes: tuple[int, ...] | None = None

    @abstractmethod
    def weights_on_each(self, gpus: int) -> int: ...

    @abstractmethod
    def layers(self, gpus: int, is_fp8: bool) -> list[Layer] | None:
        """`None` if the architecture is not understood."""

    def request_bytes(self, layers: list[Layer], gpus: int, length: int, in_flight: int) -> int:
        """On all the GPUs together."""
        return contiguous_bytes(layers, length, in_flight)

    def token_bytes(self, layers: list[Layer], gpus: int) -> int:
        return sum(layer.token_bytes for layer in layers)

    def activation_bytes(self) -> float:
        return _ACTIVATIONS * ((self.hidden_size or _AT_HIDDEN_SIZE) / _AT_HIDDEN_SIZE)

    def overheads(self, gpus: int) -> dict[str, int]:
        return {"activations": int(self.activation_bytes()), "runtime": int(_RUNTIME)}

    def usable_memory(self, gpus: int, share: float | None) -> tuple[float, str]:
        """Bytes of one GPU, and a note on the share that the engine takes if none is given."""
        usual, source = _LLAMACPP_SHARE, "an estimate"
        if self.setup.device.is_mac:
            usual = _MAC_SHARE
            source += " of what Metal allows, from github.com/raullenchai/Rapid-MLX: pull 183"
        note = f"{usual:.0%} of the memory is used: {source}."
        return self.setup.device.memory * (share or usual), note

    def fullest_share(self) -> float | None:
        """The share to suggest to a model that does not fit. `None` is the engine's own."""
        return None

    def can_use(self, gpus: int) -> bool:
        return gpus == 1 or not self.setup.device.is_mac

    def can_use_fp8(self) -> bool:
        return False

    def options(self, cache_bytes: int) -> dict[str, object]:
        """`load`'s, given the memory that is left for the caches on all the GPUs."""
        return {"cache_bytes": cache_bytes} if cache_bytes else {}

    def set_context(self, own: int, longest: int, fixed_rope: int | None) -> None:
        """No engine that is planned for changes RoPE's frequencies as a sequence grows."""
        self.longest_context = min(longest, fixed_rope or longest)
        self.own_context = min(own, self.longest_context)
        if self.own_context < own:
            self.notes.append(
                f"The context ends at {self.own_context:,} tokens. Beyond them this model's RoPE "
                'changes with a sequence\'s length, which only engine="torch" can follow.'
            )

    def not_understood(self, reason: object) -> None:
        message = f"this model is not understood, so its cache was not worked out: {reason}"
        remedy = "load it once on the real device, or upgrade the SDK and transformers"
        self.add_problem("not_understood", message, remedy)

    def add_problem(self, kind: ProblemKind, message: str, remedy: str) -> None:
        self.problems.append(PlanProblem(kind=kind, message=message, remedy=remedy))
