"""Chat through a Jinja template: tools, reasoning and grammars as its model knows them."""

from sdk._formats import reasoning, tool_formats
from sdk._formats.tool_calls import CallParser
from sdk._types.events import Event, TextDelta
from sdk._types.request import Request
from sdk._worker.chat_format import Encoded
from sdk._worker.grammar import Grammar, Grammars
from sdk._worker.prompt_length import Context
from sdk._worker.template import ChatTemplate
from sdk._worker.vocabulary import Detokenizer, Vocabulary

_TAIL = 12  # Enough tokens to spell a closing tag and the white space after it.


class TemplateFormat:
    def __init__(
        self,
        template: ChatTemplate,
        vocabulary: Vocabulary,
        grammars: Grammars,
        eos: frozenset[int],
    ) -> None:
        self._template = template
        self._vocabulary = vocabulary
        self._grammars = grammars
        self._eos = eos
        self._native = tool_formats.native_format(template.source, template.variables)
        self._format = self._native or tool_formats.FALLBACK
        self._can_think = (
            reasoning.CLOSE in template.source or vocabulary.id_of(reasoning.CLOSE) is not None
        )

    def encode(self, request: Request, context: Context | None) -> Encoded:
        tokens = self._render(request, context)
        thinking = self._ends_with(tokens, reasoning.OPEN)
        markers, calls = [reasoning.OPEN, reasoning.CLOSE], None
        if tools := request.offered_tools:
            markers += self._format.syntax.markers
            calls = CallParser(self._format.syntax, {tool.name for tool in tools})
        hidden = (self._vocabulary.special - set(map(self._vocabulary.id_of, markers))) | self._eos
        parser = _Parser(Detokenizer(self._vocabulary, hidden), thinking, calls)
        may_think = self._can_think and not self._ends_with(tokens, reasoning.CLOSE)
        return Encoded(tokens, self._eos, parser, self._grammar(request, thinking, may_think))

    def _render(self, request: Request, context: Context | None) -> list[int]:
        turns, tools = request.text_turns(), request.offered_tools
        arguments = dict(request.template_args)
        if request.reasoning_effort is not None:
            arguments["reasoning_effort"] = request.reasoning_effort
        if self._native is not None:
            return self._template.render(self._native.adapt(turns), arguments, tools, context)
        has_system_role = bool(tools) and self._template.has_system_role
        plain = tool_formats.as_plain_turns(turns, tools, has_system_role=has_system_role)
        return self._template.render(plain, arguments, context=context)

    def _ends_with(self, tokens: list[int], tag: str) -> bool:
        tail = tokens[-_TAIL:]
        text = b"".join(map(self._vocabulary.bytes_of, tail)).rstrip()
        return text.endswith(tag.encode()) and self._vocabulary.id_of(tag) in (None, *tail)

    def _grammar(self, request: Request, thinking: bool, may_think: bool) -> Grammar | None:
        if request.output_schema is None and not request.forced_tools:
            return None
        build = self._grammars.builder()
        if request.output_schema is not None:
            answer = build.json(request.exact_output_schema or request.output_schema)
        else:
            several = request.tool_choice == "required"
            answer = self._format.grammar(build, request.forced_tools, several)
        if not (thinking or may_think):
            return build.finish(answer)
        thought = rf"{build.text_through(reasoning.CLOSE)} /\n{{1,2}}/?"
        if not thinking:
            thought = f"({build.literal(reasoning.OPEN)} {thought})?"
        return build.finish(f"{thought} {answer}")


class _Parser:
    def __init__(self, detokenizer: Detokenizer, thinking: bool, calls: CallParser | None) -> None:
        self._detokenizer = detokenizer
        self._splitter = reasoning.ReasoningSplitter(opened=thinking)
        self._calls = calls

    def feed(self, token: int) -> list[Event]:
        return self._find_calls(self._splitter.feed(self._detokenizer.feed(token)))

    def finish(self) -> list[Event]:
        events = self._find_calls(self._splitter.finish())
        return events + self._calls.finish() if self._calls else events

    def _find_calls(self, events: list[Event]) -> list[Event]:
        if self._calls is None:
            return events
        found: list[Event] = []
        for event in events:
            found += self._calls.feed(event.text) if isinstance(event, TextDelta) else [event]
        return found
