# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.processing import (
    context as context,
    dummy_inputs as dummy_inputs,
    inputs as inputs,
    processor as processor,
)
from vllm.multimodal.processing.context import (
    BaseProcessingInfo as BaseProcessingInfo,
    InputProcessingContext as InputProcessingContext,
    TimingContext as TimingContext,
)
from vllm.multimodal.processing.dummy_inputs import BaseDummyInputsBuilder as BaseDummyInputsBuilder
from vllm.multimodal.processing.inputs import ProcessorInputs as ProcessorInputs
from vllm.multimodal.processing.processor import (
    BaseMultiModalProcessor as BaseMultiModalProcessor,
    EncDecMultiModalProcessor as EncDecMultiModalProcessor,
    PromptIndexTargets as PromptIndexTargets,
    PromptInsertion as PromptInsertion,
    PromptReplacement as PromptReplacement,
    PromptUpdate as PromptUpdate,
    PromptUpdateDetails as PromptUpdateDetails,
    cached_encode as cached_encode,
)
__all__ = [
    'BaseProcessingInfo',
    'InputProcessingContext',
    'TimingContext',
    'BaseDummyInputsBuilder',
    'ProcessorInputs',
    'BaseMultiModalProcessor',
    'cached_encode',
    'EncDecMultiModalProcessor',
    'PromptUpdate',
    'PromptIndexTargets',
    'PromptUpdateDetails',
    'PromptInsertion',
    'PromptReplacement',
]
