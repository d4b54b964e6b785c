"""A plan as text and as HTML, each with a bar of one GPU's memory."""

import textwrap
from itertools import accumulate, pairwise

from sdk._display import html
from sdk._display.sizes import size_text
from sdk._display.terminal import inert
from sdk._plan.result import Plan

# Each use's words, its mark in a terminal, and a colour that suits light and dark themes.
_USES = {
    "weights": ("weights", "#", "#4477aa"),
    "overhead": ("overhead (estimate)", "+", "#ccbb44"),
    "kv_cache": ("KV cache", "=", "#228833"),
    "prefix_cache": ("prefix cache", "-", "#66ccee"),
    "reserved": ("reserved", ".", "rgba(128,128,128,.35)"),
}
_BAR_WIDTH, _LINE_WIDTH, _LABEL_WIDTH = 60, 100, 17


def plan_text(plan: Plan) -> str:
    rows = _figures(plan)
    if parts := _parts(plan):
        ends = [round(end / sum(parts.values()) * _BAR_WIDTH) for end in accumulate(parts.values())]
        widths = [end - start for start, end in pairwise([0, *ends])]
        bar = "".join(_USES[use][1] * width for use, width in zip(parts, widths, strict=True))
        rows.append(("each GPU", f"[{bar}] {_extent(plan)}"))
        rows += [("", f"{_USES[use][1]} {_legend(use, size)}") for use, size in parts.items()]
    for problem in plan.problems:
        rows += [("problem", problem.message), ("  remedy", problem.remedy)]
    rows += [("note", note) for note in plan.notes]
    lines = [_headline(plan), ""]
    for label, value in rows:
        start, rest = label.ljust(_LABEL_WIDTH), " " * _LABEL_WIDTH
        if label == "each GPU":
            lines.append(start + value)
        else:
            lines += textwrap.wrap(
                value,
                _LINE_WIDTH,
                initial_indent=start,
                subsequent_indent=rest,
                break_on_hyphens=False,
            )
    return inert("\n".join([*lines, *(["", plan.load_call] if plan.load_call else [])]))


def plan_html(plan: Plan) -> str:
    rows = "".join(html.table_row("td", row) for row in _figures(plan))
    problems = "".join(f"<li>{html.text(problem)}</li>" for problem in plan.problems)
    return html.frame(
        f"<strong>{html.text(_headline(plan))}</strong>{_bar_html(plan)}<table>{rows}</table>"
        + (f"<ul>{problems}</ul>" if problems else "")
        + (f"<p><code>{html.text(plan.load_call)}</code></p>" if plan.load_call else "")
        + "".join(html.footnote(html.text(note)) for note in plan.notes)
    )


def _bar_html(plan: Plan) -> str:
    if not (parts := _parts(plan)):
        return ""
    total = sum(parts.values())
    bar = "".join(
        f'<div title="{_legend(use, size)}" '
        f'style="width:{size / total:.2%};background:{_USES[use][2]}"></div>'
        for use, size in parts.items()
    )
    if total > plan.memory_bytes:
        bar += (
            '<div title="beyond the GPU" style="position:absolute;inset:-.25em 0;'
            f"left:{plan.memory_bytes / total:.2%};border-left:3px solid #ee3344;"
            'background:rgba(238,51,68,.4)"></div>'
        )
    keys = "".join(
        f'<span style="margin-right:1em;display:inline-block"><span style="color:{_USES[use][2]}">'
        f"■</span> {_legend(use, size)}</span>"
        for use, size in parts.items()
    )
    style = "position:relative;display:flex;height:1.4em;margin-top:.6em"
    legend = html.footnote(f"Each GPU, {_extent(plan)}: {keys}")
    return f'<div style="max-width:48em"><div style="{style}">{bar}</div>{legend}</div>'


def _headline(plan: Plan) -> str:
    verdict = {True: "fits", False: "does not fit", None: "may or may not fit"}[plan.fits]
    return f"{plan.model} {verdict} on {plan.gpus} x {plan.gpu}, with {plan.engine} in {plan.dtype}"


def _figures(plan: Plan) -> list[tuple[str, str]]:
    rows = [("weights", size_text(plan.weight_bytes))]
    if plan.kv_bytes_per_token is not None:
        length = f"of {plan.context_length:,} tokens"
        cache = f"{size_text(plan.kv_bytes_per_token)} a token"
        if plan.kv_bytes_per_request is not None:
            cache += f", and {size_text(plan.kv_bytes_per_request)} for a request {length}"
        rows += [("KV cache", cache), ("longest context", f"{plan.max_context:,} tokens")]
        if plan.max_concurrency:
            rows.append(("requests at once", f"{plan.max_concurrency:,} {length}"))
    if plan.tensor_parallel_sizes:
        rows.append(("tensor parallel", ", ".join(map(str, plan.tensor_parallel_sizes))))
    return rows


def _parts(plan: Plan) -> dict[str, int]:
    return {use: size for use, size in plan.memory.items() if size}


def _legend(use: str, size: int) -> str:
    return f"{_USES[use][0]} {size_text(size)}"


def _extent(plan: Plan) -> str:
    over = sum(plan.memory.values()) - plan.memory_bytes
    return size_text(plan.memory_bytes) + (f", {size_text(over)} too little" if over > 0 else "")


# `result` is below.
Plan.__str__ = plan_text  # type: ignore[method-assign, assignment]
Plan._repr_html_ = plan_html  # type: ignore[method-assign, assignment]
