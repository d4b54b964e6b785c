# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.lora.punica_wrapper import punica_base as punica_base, punica_selector as punica_selector
from vllm.lora.punica_wrapper.punica_base import PunicaWrapperBase as PunicaWrapperBase
from vllm.lora.punica_wrapper.punica_selector import get_punica_wrapper as get_punica_wrapper
__all__ = ['PunicaWrapperBase', 'get_punica_wrapper']
