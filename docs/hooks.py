"""MkDocs hooks, which let the same Markdown work on a git host and in the built site."""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parents[1]

_REFERENCE_ENTRY = re.compile(r"^- \[`(sdk[\w.]+)`\]\(.+\.py\)$", re.MULTILINE)
_RELATIVE_LINK = re.compile(r"(?<=\]\()(?![a-z]+:)[^)#\s]+")

# In place of the theme's own loader, which takes an unpinned version and sends the referrer.
_MERMAID = """
<script src="https://cdn.jsdelivr.net/npm/mermaid@11.17.2/dist/mermaid.min.js"
  integrity="sha384-EOXBFmc3gx5mb+vn0vPvvGqACToJD24hhacX5Yx+8NUUQrHIle/Qi5Bg9o3zKwW2"
  crossorigin="anonymous" referrerpolicy="no-referrer"></script>
<script>mermaid.run({querySelector: ".diagram"})</script>
"""


def on_files(files: Files, config: MkDocsConfig) -> None:
    """The README is the home page."""
    files.append(File.generated(config, "index.md", abs_src_path=str(ROOT / "README.md")))


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    """Expand the reference's names, and copy in the files outside docs/ that a page links to."""
    uri = page.file.src_uri
    if uri.startswith("reference/"):
        markdown = _REFERENCE_ENTRY.sub(r"::: \1\n", markdown)
    folder = "" if uri == "index.md" else posixpath.dirname(f"docs/{uri}")

    def relink(link: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(folder, link[0]))
        if path.startswith("../") or not (ROOT / path).is_file():
            return link[0]  # MkDocs reports it.
        if path == "README.md":
            target = "index.md"
        elif path.startswith("docs/"):
            target = path.removeprefix("docs/")
        else:
            # A browser shows a text file, where it would download a script.
            target = f"repository/{path}" + ("" if path.endswith(".ipynb") else ".txt")
            if files.get_file_from_path(target) is None:
                files.append(File.generated(config, target, abs_src_path=str(ROOT / path)))
        return posixpath.relpath(target, posixpath.dirname(uri) or ".")

    return _RELATIVE_LINK.sub(relink, markdown)


def on_page_content(html: str, **_: object) -> str:
    return html + _MERMAID if '<div class="diagram">' in html else html
