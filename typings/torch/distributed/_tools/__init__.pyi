# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._tools import (
    fsdp2_mem_tracker as fsdp2_mem_tracker,
    mem_tracker as mem_tracker,
    memory_tracker as memory_tracker,
    mod_tracker as mod_tracker,
    runtime_estimator as runtime_estimator,
    sac_estimator as sac_estimator,
)
from torch.distributed._tools.fsdp2_mem_tracker import FSDPMemTracker as FSDPMemTracker
from torch.distributed._tools.mem_tracker import MemTracker as MemTracker
from torch.distributed._tools.memory_tracker import MemoryTracker as MemoryTracker
from torch.distributed._tools.mod_tracker import ModTracker as ModTracker
from torch.distributed._tools.runtime_estimator import RuntimeEstimator as RuntimeEstimator
from torch.distributed._tools.sac_estimator import (
    MSPS as MSPS,
    SACEstimator as SACEstimator,
    SACGreedyOrderMeta as SACGreedyOrderMeta,
    SACStats as SACStats,
    SACTradeOffStats as SACTradeOffStats,
)
