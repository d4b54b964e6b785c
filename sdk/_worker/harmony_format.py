"""Chat with a gpt-oss model."""

from sdk._formats.harmony import library
from sdk._formats.tool_formats import arguments
from sdk._types.request import Request
from sdk._worker.chat_format import Encoded
from sdk._worker.grammar import Grammar, Grammars
from sdk._worker.prompt_length import Context


class HarmonyFormat:
    def __init__(self, grammars: Grammars, eos: frozenset[int]) -> None:
        self._harmony = library.load()
        self._grammars = grammars
        controls = self._harmony.controls
        # `<|end|>` only ends one message: the answer comes after the reasoning's.
        self._stop_tokens = (eos | {controls["return"], controls["call"]}) - {controls["end"]}

    def encode(self, request: Request, context: Context | None) -> Encoded:
        if context is not None:
            said = "\n".join(str(turn.content) for turn in request.text_turns())
            context.refuse_early(said, self._harmony.count)
        tokens = self._harmony.render(request)
        return Encoded(tokens, self._stop_tokens, self._harmony.parser(), self._grammar(request))

    def _grammar(self, request: Request) -> Grammar | None:
        if request.output_schema is None and not request.forced_tools:
            return None
        build = self._grammars.builder()
        start, channel, constrain, message, end, call = (
            build.token(self._harmony.controls[name])
            for name in ("start", "channel", "constrain", "message", "end", "call")
        )
        as_json = f'(" " {constrain} "json")? {message}'
        if request.output_schema is not None:
            schema = request.exact_output_schema or request.output_schema
            answer = f'"final" {as_json} {build.json(schema)}'
        else:
            answer = build.one_of(
                f"{build.literal(f'commentary to=functions.{tool.name}')} "
                f"{as_json} {arguments(build, tool)} {call}"
                for tool in request.forced_tools
            )
        thought = f'{channel} "analysis" {message} {build.any_text()} {end} {start} "assistant"'
        return build.finish(f"({thought})? {channel} {answer}")
