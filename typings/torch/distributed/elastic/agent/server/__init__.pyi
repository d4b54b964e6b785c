# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.agent.server import (
    api as api,
    local_elastic_agent as local_elastic_agent,
)
from torch.distributed.elastic.agent.server.api import (
    ElasticAgent as ElasticAgent,
    RunResult as RunResult,
    SimpleElasticAgent as SimpleElasticAgent,
    Worker as Worker,
    WorkerGroup as WorkerGroup,
    WorkerSpec as WorkerSpec,
    WorkerState as WorkerState,
)
from torch.distributed.elastic.agent.server.local_elastic_agent import (
    TORCHELASTIC_ENABLE_FILE_TIMER as TORCHELASTIC_ENABLE_FILE_TIMER,
    TORCHELASTIC_TIMER_FILE as TORCHELASTIC_TIMER_FILE,
)
