# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import auto, Enum
from typing import Any, Generic, NamedTuple, TypeVar
from torch.distributed.flight_recorder.components.fr_logger import FlightRecorderLogger
T = TypeVar('T', bound=NamedTuple)
class Ref(Generic[T]): ...
class TypeInfo(NamedTuple):
    name: str
    fields: list[tuple[str, type]]
    @classmethod
    def from_type(cls, c: T) -> TypeInfo: ...
class MatchState(Enum):
    FULLY_MATCHED = auto()
    COLLECTIVE_TYPE_MISMATCH = auto()
    SIZE_OR_SYNTAX_MISMATCH = auto()
    COLLECTIVE_STATE_MISMATCH = auto()
    COLLECTIVE_DTYPE_MISMATCH = auto()
    UNDECIDED = auto()
class MatchInfo:
    def __init__(self, state: MatchState, culprit: str | None = None) -> None: ...
    def __str__(self) -> str: ...
    @property
    def state(self) -> MatchState: ...
    _state: MatchState
    culprit: str | None
class Group(NamedTuple):
    id: str
    desc: str
    size: int
class Membership(NamedTuple):
    group_id: str
    global_rank: int
class Traceback(NamedTuple):
    id: int
    frames: str
class Collective(NamedTuple):
    id: int
    group_id: str
    pass_check: bool
    collective_seq_id: int
    p2p_seq_id: int
    record_id: int
    pg_desc: str
    collective_name: str
    input_sizes: list[list[int]]
    output_sizes: list[list[int]]
    expected_ranks: set[int]
    collective_state: str
    collective_frames: list[dict[str, str]]
    input_numel: int | None = None
    output_numel: int | None = None
    missing_ranks: set[int] | None = None
    mismatch_collectives: dict[int, Collective] | None = None
    type_of_mismatch: MatchInfo | None = None
class NCCLCall(NamedTuple):
    id: int
    collective_id: Ref[Collective]
    group_id: str
    global_rank: int
    traceback_id: Ref[Traceback]
    collective_type: str
    sizes: list[list[int]]
class Database(NamedTuple):
    groups: list[Group]
    memberships: list[Membership]
    tracebacks: list[Traceback]
    collectives: list[Collective]
    ncclcalls: list[NCCLCall]
types: list[TypeInfo]
COLLECTIVES: set[str]
P2P: set[str]
class EntryState:
    def __init__(self, entry: dict[str, Any], expected_ranks: set[int]) -> None: ...
    def log(
        self,
        logger: FlightRecorderLogger,
        logger_msg: str,
        frame_formatter: Any,
        total_numel: tuple[int, int] | None = None,
        errors: set[tuple[int, MatchInfo]] | None = None,
        missing_ranks: set[int] | None = None,
    ) -> None: ...
    def to_collective(
        self,
        id: int,
        errors: set[tuple[int, MatchInfo]] | None = None,
        idx_map: dict[int, int] | None = None,
        all_entries: dict[int, list[dict[str, Any]]] | None = None,
    ) -> Collective: ...
    def to_nccl_call(
        self,
        all_entries: dict[int, list[dict[str, Any]]],
        idx_map: dict[int, int],
        nccl_call_id: int,
        collective_id: Any,
    ) -> list[NCCLCall]: ...
    pg_name: Any
    desc: Any
    pg_desc: str | Any
    profiling_name: Any
    collective_seq_id: Any
    p2p_seq_id: Any
    record_id: Any
    input_sizes: Any
    output_sizes: Any
    collective_state: Any
    collective_frames: Any
    expected_ranks: set[int]
    missing_ranks: set[int]
    input_numel: int
    output_numel: int
    errors: set[tuple[int, MatchInfo]]
class Op:
    def __init__(
        self,
        event: dict[Any, Any],
        memberships: dict[str, set[Any]],
        pg_name: str,
    ) -> None: ...
    def _init_global_src_dst(self, pg_ranks: set[Any]) -> None: ...
    @property
    def src(self) -> int: ...
    @property
    def dst(self) -> int: ...
    def __repr__(self) -> str: ...
    def dtype_mismatch(self, other: Op) -> bool: ...
    def match(self, other: Op) -> MatchInfo: ...
    profiling_name: Any
    state: Any
    pg_name: str
    original_pg_name: Any
    pg_desc: Any
    type: Any
    _src: int
    _dst: int
    pg_size: int
    input_sizes: Any
    output_sizes: Any
    collective_seq_id: Any
    stack_id: Any
    p2p_seq_id: Any
    input_dtypes: Any
    output_dtypes: Any
    time_created_ns: Any
    collective_frames: Any
    is_verbose: bool
    _src_g: Any
    _dst_g: Any
class MatchStateRecord:
    def __init__(
        self,
        expected_ranks: set[int],
        other_ranks: list[int],
        entry_state: EntryState,
        candidate_ranks: set[int],
        candidate_idx: dict[int, int],
        found_ranks: set[int],
        found_idx: dict[int, int],
        errors: set[tuple[int, MatchInfo]],
    ) -> None: ...
    def reset_for_coalesced(self, entry_state: EntryState, candidate_ranks: set[int]) -> None: ...
    expected_ranks: set[int]
    other_ranks: list[int]
    entry_state: EntryState
    candidate_ranks: set[int]
    candidate_idx: dict[int, int]
    found_ranks: set[int]
    found_idx: dict[int, int]
    errors: set[tuple[int, MatchInfo]]
    has_undecided_case: bool
__all__ = [
    'Ref',
    'TypeInfo',
    'MatchState',
    'MatchInfo',
    'Group',
    'Membership',
    'Traceback',
    'Collective',
    'NCCLCall',
    'Database',
    'EntryState',
    'Op',
    'MatchStateRecord',
]
