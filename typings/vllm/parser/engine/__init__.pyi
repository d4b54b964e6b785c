# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser.engine import events as events
from vllm.parser.engine.events import EventType as EventType, SemanticEvent as SemanticEvent
__all__ = ['EventType', 'SemanticEvent']
