# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.model_loader.reload import (
    layerwise as layerwise,
    lifecycle as lifecycle,
    plan as plan,
)
from vllm.model_executor.model_loader.reload.layerwise import (
    finalize_layerwise_processing as finalize_layerwise_processing,
    finalize_layerwise_reload as finalize_layerwise_reload,
    initialize_layerwise_reload as initialize_layerwise_reload,
    record_metadata_for_reloading as record_metadata_for_reloading,
)
from vllm.model_executor.model_loader.reload.lifecycle import (
    finish_reload as finish_reload,
    start_reload as start_reload,
    weight_update_active as weight_update_active,
)
from vllm.model_executor.model_loader.reload.plan import (
    LoadPlan as LoadPlan,
    check_plannable as check_plannable,
    load_planned as load_planned,
    plan_loads as plan_loads,
)
__all__ = [
    'record_metadata_for_reloading',
    'initialize_layerwise_reload',
    'finalize_layerwise_processing',
    'finalize_layerwise_reload',
    'finish_reload',
    'LoadPlan',
    'check_plannable',
    'load_planned',
    'plan_loads',
    'start_reload',
    'weight_update_active',
]
