"""Read a whole answer in its format: the reasoning, then the text and the tool calls."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from sdk._formats.description import TAG, AnswerFormat, Calls, Slot, marker_of
from sdk._formats.phrase_parser import PhraseParser
from sdk._formats.reasoning import ReasoningSplitter
from sdk._formats.tool_calls import LLAMA, CallParser, CallSyntax
from sdk._formats.unclosed_reasoning import CallInReasoning
from sdk._types.events import Event, ReasoningDelta, TextDelta, ToolCall
from sdk._types.request import Tool

_ENVELOPE = re.compile(rf'\s*(?P<opener>{TAG.pattern})?\s*\[?\s*\{{\s*"name"\s*:\s*"')
_TO_ARGUMENTS = re.compile(r'"\s*,\s*"(arguments|parameters)"\s*:\s*')


class Stage(Protocol):
    """Takes an answer's text, and gives text and calls."""

    def feed(self, text: str) -> list[Event]: ...

    def finish(self) -> list[Event]: ...


class AnswerParser:
    def __init__(
        self,
        form: AnswerFormat,
        tools: Sequence[Tool],
        *,
        opened: bool = False,
        may_reason: bool = True,
        call_reader: Stage | None = None,
    ) -> None:
        """`opened` says that the prompt ends inside the reasoning.

        A `call_reader` takes the place of the format's own calls.
        """
        self._splitter = ReasoningSplitter(form.reasoning, opened=opened, has_tags=may_reason)
        self._special = re.compile("|".join(map(re.escape, form.special_tokens)) or "(?!)")
        lead = marker_of(form.calls.first) if form.calls and tools else ""
        self._draft = CallInReasoning(lead if TAG.fullmatch(lead) else "")
        self._stages: list[Stage]
        if call_reader is not None:
            self._stages = [call_reader, PhraseParser(form, [])]
        elif tools and (syntax := envelope_syntax(form)):
            kept = form.control_tokens.difference(syntax.markers)
            wrappers = replace(form, calls=None, control_tokens=kept)
            self._stages = [PhraseParser(wrappers, []), CallParser(syntax, {t.name for t in tools})]
        else:
            self._stages = [PhraseParser(form, tools)]
        self._only_stage: Stage | None = None
        """Set once nothing else has any more to do."""

    @property
    def is_reasoning(self) -> bool:
        return self._splitter.is_reasoning

    def feed(self, text: str) -> list[Event]:
        if self._only_stage is not None:
            return self._only_stage.feed(text)
        thought, rest = self._split(self._splitter.feed(text))
        if not self._splitter.is_reasoning:
            thought += self._draft.release()
        if self._splitter.is_past_reasoning and len(self._stages) == 1:
            self._only_stage = self._stages[0]
        return self._think(thought) + self._pass(rest, finish=False)

    def finish(self) -> list[Event]:
        thought, rest = self._split(self._splitter.finish())
        may_be_a_call, held = self._draft.may_be_a_call, self._draft.release()
        if not may_be_a_call:
            return self._think(thought + held) + self._pass(rest, finish=True)
        calls = self._pass([TextDelta(held)], finish=True)
        if calls and all(isinstance(e, ToolCall) and e.arguments is not None for e in calls):
            return self._think(thought) + calls
        return self._think(thought + held)

    def _split(self, events: list[Event]) -> tuple[str, list[Event]]:
        thought = "".join(e.text for e in events if isinstance(e, ReasoningDelta))
        rest = [event for event in events if not isinstance(event, ReasoningDelta)]
        return self._draft.feed(thought) if thought else "", list(rest)

    def _think(self, thought: str) -> list[Event]:
        shown = self._special.sub("", thought)
        return [ReasoningDelta(shown)] if shown else []

    def _pass(self, events: list[Event], *, finish: bool) -> list[Event]:
        for stage in self._stages:
            passed: list[Event] = []
            for event in events:
                passed += stage.feed(event.text) if isinstance(event, TextDelta) else [event]
            events = passed + stage.finish() if finish else passed
        return events


def envelope_syntax(form: AnswerFormat) -> CallSyntax | None:
    """Where a call is one JSON object, models vary its keys' order and its brackets."""
    calls: Calls | None = form.calls
    if calls is None or calls.pairs is not None or calls.head[:-1] != (Slot.NAME,):
        return None
    first = calls.first.strip().removeprefix(form.text_opens[0] if form.text_opens else "")
    if not ((lead := _ENVELOPE.fullmatch(first)) and _TO_ARGUMENTS.fullmatch(str(calls.head[-1]))):
        return None
    if not lead["opener"]:
        return LLAMA
    closers = TAG.findall(calls.close + calls.end)
    if calls.next is not None and not re.search(f",|{re.escape(lead['opener'])}", calls.next):
        return None  # Objects follow each other inside one pair of tags.
    if closers and closers[0] == "</" + lead["opener"][1:]:
        return CallSyntax(lead["opener"], closers[0])
    return None if closers else CallSyntax(lead["opener"])
