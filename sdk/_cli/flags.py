"""The flags that commands share: which model, how to sample from it, and how to read prompts."""

import functools
import typing
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import click
import msgspec

import sdk
from sdk._engines.registry import GGUF_ENGINE
from sdk._engines.selection import Machine
from sdk._tables.table import Format
from sdk._types.checking import check_options
from sdk._types.options import DECLARED, OUTPUT_DECLARED, DType, EngineName, TurnOptions, value_type

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
DEFAULT_GGUF = f"{DEFAULT_MODEL}-GGUF:Q8_0"
ROWS_FAILED = 3
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def choice(literal: object, *more: str) -> "click.Choice[str]":
    return click.Choice([*more, *typing.get_args(literal)])


def option_flag(name: str, text: str | None = None) -> click.Option:
    """The flag of a call's option, from its declaration. `text` takes the place of its help."""
    declared, hint, flag = (
        (DECLARED | OUTPUT_DECLARED)[name],
        value_type(name),
        name.replace("_", "-"),
    )
    spelling = f"--{flag}/--no-{flag}" if declared.is_negatable else f"--{flag}"
    make = functools.partial(click.Option, [spelling], help=text or declared.help)
    if hint is bool:
        return make(is_flag=True, default=None)
    if typing.get_origin(hint) is typing.Literal:
        return make(type=choice(hint))
    kind = typing.get_args(hint)[0]  # Beside its limits.
    return make(type=kind) if kind in (int, float, str) else make(multiple=True)


ENGINE_FLAGS = [
    click.Option(["--engine"], type=choice(EngineName, "auto"), default="auto", show_default=True),
    click.Option(["--dtype"], type=choice(DType), default="auto", show_default=True),
    click.Option(["--context-length"], type=int, help="Tokens of prompt and answer together."),
    click.Option(["--python"], help="The interpreter or environment that has the engine."),
]
MODEL_FLAGS = [
    click.Option(
        ["--model", "-m"],
        help="A path, or a name or URL on the hub; with --url, the server's name.  "
        f"[default: {DEFAULT_MODEL}, or its GGUF on llama.cpp]",
    ),
    click.Option(["--url"], help="Use an OpenAI-compatible server. Its key is SDK_API_KEY."),
    *ENGINE_FLAGS,
    *map(option_flag, DECLARED),
]
PROMPT_FLAGS = [
    click.Option(["--column"], help="The prompts' column.  [default: prompt or messages]"),
    click.Option(["--format", "kind"], type=choice(Format), help="Of the prompts' file."),
    click.Option(["--encoding"], help="Of the prompts' file.  [default: detected]"),
    click.Option(["--sheet"], help="Of a workbook.  [default: the one that has the prompts]"),
    click.Option(["--raw"], is_flag=True, help="Complete plain text, with no chat template."),
    click.Option(["--system"], help="A system message for every prompt."),
]
JOB_FLAGS = [
    *PROMPT_FLAGS,
    click.Option(["--template"], help='Make each prompt from columns: "Summarise: {body}".'),
    click.Option(["--schema"], type=EXISTING_FILE, help="A JSON schema that each answer follows."),
    *MODEL_FLAGS,
]


def with_flags(flags: Iterable[click.Option]) -> Callable[[click.Command], click.Command]:
    """Add shared flags after a command's own."""

    def add(command: click.Command) -> click.Command:
        command.params += flags
        return command

    return add


def call_options(flags: Mapping[str, object]) -> TurnOptions:
    """The sampling options, checked now so that a mistake does not wait for a model to load."""
    given = {name: flags[name] for name in DECLARED if flags[name] != ()}
    return typing.cast(TurnOptions, check_options(given, TurnOptions))  # Checked against it.


class ModelFlags(msgspec.Struct, frozen=True):
    """Which model to open. It can be opened later, and on another machine."""

    model: str | None = None
    url: str | None = None
    engine: typing.Literal["auto"] | EngineName = "auto"
    dtype: DType = "auto"
    revision: str | None = None
    context_length: int | None = None
    chat_template: str | None = None
    python: str | None = None

    def open(self) -> sdk.Model:
        if self.url is not None:
            return sdk.connect(self.url, self.model)
        return sdk.load(
            self._default_model() if self.model is None else self.model,
            engine=self.engine,
            dtype=self.dtype,
            revision=self.revision,
            context_length=self.context_length,
            chat_template=self.chat_template,
            python=self.python,
        )

    def _default_model(self) -> str:
        """In a format that the engine reads. What another interpreter has is not known here."""
        is_chosen_here = self.engine == "auto" and self.python is None
        engines = Machine.detect().installed if is_chosen_here else {self.engine}
        return DEFAULT_GGUF if engines == {GGUF_ENGINE} else DEFAULT_MODEL


def model_opener(flags: Mapping[str, object]) -> Callable[[], sdk.Model]:
    """The flags are checked now."""
    chosen = msgspec.convert(flags, ModelFlags)
    for name in ("engine", "dtype", "context_length", "python"):
        if chosen.url is not None and getattr(chosen, name) not in (None, "auto"):
            flag = "--" + name.replace("_", "-")
            raise click.UsageError(f"{flag} is for a local model; with --url the server sets it")
    return chosen.open
