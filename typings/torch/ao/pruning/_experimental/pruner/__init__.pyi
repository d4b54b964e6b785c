# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.pruning._experimental.pruner import (
    FPGM_pruner as FPGM_pruner,
    base_structured_sparsifier as base_structured_sparsifier,
    lstm_saliency_pruner as lstm_saliency_pruner,
    parametrization as parametrization,
    saliency_pruner as saliency_pruner,
)
from torch.ao.pruning._experimental.pruner.base_structured_sparsifier import (
    BaseStructuredSparsifier as BaseStructuredSparsifier,
)
from torch.ao.pruning._experimental.pruner.FPGM_pruner import FPGMPruner as FPGMPruner
from torch.ao.pruning._experimental.pruner.lstm_saliency_pruner import (
    LSTMSaliencyPruner as LSTMSaliencyPruner,
)
from torch.ao.pruning._experimental.pruner.parametrization import (
    BiasHook as BiasHook,
    FakeStructuredSparsity as FakeStructuredSparsity,
)
from torch.ao.pruning._experimental.pruner.saliency_pruner import SaliencyPruner as SaliencyPruner
