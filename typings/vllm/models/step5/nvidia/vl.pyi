# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from vllm.model_executor.models.utils import WeightsMapper
from vllm.model_executor.models.interfaces import SupportsLoRA
from vllm.model_executor.models.module_mapping import MultiModelKeys
from vllm.model_executor.models.step3p7 import Step3p7ForConditionalGeneration
class Step5ForConditionalGeneration(Step3p7ForConditionalGeneration, SupportsLoRA, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def get_mm_mapping(self) -> MultiModelKeys: ...
