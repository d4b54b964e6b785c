# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.reasoning.muse_reasoning_parser import MuseReasoningParser
class MuseGlimmerReasoningParser(MuseReasoningParser):
    _glimmer_compat: bool = ...
