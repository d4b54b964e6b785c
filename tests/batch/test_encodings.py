"""Text files in any encoding, gzipped or not."""

import gzip
import json
import tracemalloc

import pytest

from sdk._batch.tables.prompts import PromptSource
from sdk._batch.tables.reading import read_table
from stubgen.pins import read_pins

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]
RUSSIAN = ["Почему небо голубое?", "Её товар не пришёл"]
JAPANESE = ["日本の首都はどこですか", "この文章を要約してください。"]
EXPORTS = {
    "cp1252": ["Où est le café ?", "Größe: 5 €"],
    "cp1251": RUSSIAN,
    "cp932": JAPANESE,
    "euc_jis_2004": JAPANESE,
    "gb18030": ["天空为什么是蓝色的", "请把这句话翻译成英文。"],
    "big5hkscs": ["天空為什麼是藍色的", "請把這句話翻譯成英文。"],
    "cp949": ["하늘은 왜 파란가요?", "이 문장을 요약해 주세요."],
}


def prompts(rows):
    return [row["prompt"] for row in rows]


def read(path):
    return read_table(path, PromptSource(None, None, None), kind=None, encoding=None)


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["a", "Hi", "café, 😀", "prompt " + "天空是蓝色的 " * 2000])
def test_unicode_is_read_with_no_note(run, encoding, text):
    assert prompts(run("a.txt", f"{text}\n".encode(encoding))) == [text]
    assert "Reading" not in run.notes


def test_unmarked_utf16_with_hardly_a_latin_letter_needs_the_flag(run):
    text = "prompt " + "天空" * 2000
    assert "see --encoding" in run("a.txt", text.encode("utf-16-le"), status=2)
    assert prompts(run("a.txt", None, "--encoding=utf-16-le")) == [text]


@pytest.mark.parametrize("encoding", EXPORTS)
def test_an_export_is_read_and_its_encoding_named(run, encoding):
    content = "id,prompt\r\n" + "".join(f"1,{text}\r\n" for text in EXPORTS[encoding])
    assert prompts(run("a.csv", content.encode(encoding))) == EXPORTS[encoding]
    assert encoding in run.notes


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [("koi8-r", RUSSIAN), ("cp866", RUSSIAN), ("cp1253", ["Γιατί είναι μπλε;", "Καλημέρα"])],
)
def test_a_rare_encoding_is_read_with_the_flag(run, encoding, texts):
    content = "\n".join(texts).encode(encoding)
    assert prompts(run("a.txt", content, f"--encoding={encoding}")) == texts


CAPITALS = "ромашка договор поставки товара|иванов иван иванович|москва улица ленина дом пять"
CAPITALS += "|оплата по счету за услуги связи|перевод средств между своими счетами"


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        ("cp1252", ["NESCAFÉ® Gold", "café au lait"]),
        ("cp1252", ["CAFÉ…", "café"]),
        ("cp1252", ["Size 10 µm", "£££", "«\xa0oui\xa0»"]),
        ("cp1251", CAPITALS.upper().split("|")),
    ],
)
def test_signs_and_capitals_do_not_mislead(run, encoding, texts):
    assert prompts(run("a.txt", "\n".join(texts).encode(encoding))) == texts


@pytest.mark.parametrize("text", ["à la", "Je vais à Paris", "è vero", "café", "€5", "É", "på ø"])
@pytest.mark.parametrize("times", [1, 40])
def test_a_few_western_letters_are_not_taken_for_cyrillic(run, text, times):
    assert prompts(run("a.txt", f"{text}\n".encode("cp1252") * times)) == [text] * times


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text", ["BMW", "MZ é", "ID3", "a\x1b[0m", "é\x01", "<meta charset=windows-1251> é"]
)
def test_what_text_says_does_not_decide_its_encoding(run, encoding, text):
    assert prompts(run("a.txt", text.encode(encoding))) == [text]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("encoding", "text"), [("utf-8", "é"), ("cp1252", "café"), ("cp1251", RUSSIAN[0])]
)
def test_a_late_letter_is_found_in_flat_memory(tmp_path, pack, encoding, text):
    (path := tmp_path / "a.txt").write_bytes("é".encode("cp1252"))
    read(path)  # chardet's models are not the file's cost.
    path.write_bytes(pack((b"x" * 9999 + b"\n") * 2000 + text.encode(encoding)))
    tracemalloc.start()
    try:
        table = read(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert [record.cells for record in table.records()][-1] == {"prompt": text}
    assert peak < 5_000_000


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("shift", range(3))
def test_a_character_may_lie_across_two_blocks(run, encoding, shift):
    texts = ["x" * (2**16 - 2 - shift) + JAPANESE[1], "y" * shift + JAPANESE[0] * 30_000]
    assert prompts(run("a.txt", "\n".join(texts).encode(encoding))) == texts


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"caf\xe9\n" * 30_000 + "café\n".encode(), 1),
        ("\n".join(RUSSIAN).encode() + b"\n\xe9\n", 3),
        ("\n".join(JAPANESE).encode()[:-1], 2),
        ("\ufeffa\n".encode() + b"caf\xe9\n", 2),
        ("Où est le café, José?\0\nWhy is the sky blue?\n".encode(), 1),
    ],
    ids=["joined", "stray byte", "cut", "marked", "nul"],
)
def test_damaged_text_is_refused_at_its_line(run, content, line):
    assert f"line {line}: it has a NUL, or is not utf-8" in run("a.txt", content, status=2)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv.gz", gzip.compress("prompt\ncafé\n".encode("cp1252")) + gzip.compress(b"b\n")),
        ("A.JSONL.GZ", gzip.compress('"café"\n"b"'.encode("utf-16"))),
        ("a.json", gzip.compress(json.dumps(["café", "b"]).encode())),
        ("a.txt.gz", "café\nb"),
    ],
    ids=["two members", "capitals", "unnamed", "unpacked by a browser"],
)
def test_gzip_is_known_by_its_bytes(run, name, content):
    assert prompts(run(name, content)) == ["café", "b"]


def test_damaged_gzip_is_refused(run):
    whole = gzip.compress(b"a\nb\n" * 99)
    for content in (whole[:-9], whole[:-8] + b"\0" * 8, whole + b"more"):
        assert "a.txt.gz is damaged or incomplete gzip" in run("a.txt.gz", content, status=2)


def test_a_gzip_bomb_is_refused_before_its_end(run):
    bomb = gzip.compress(b"\n" * 2**23) * 16 + b"damage that is never reached"
    assert "inflates to more than 64 MiB and 200 times" in run("a.txt.gz", bomb, status=2)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
def test_stubgen_reads_pins_in_any_encoding(tmp_path, capsys, encoding):
    (path := tmp_path / "a.txt").write_bytes(f"torch==2.1  # {RUSSIAN[0]}\r\n".encode(encoding))
    assert list(map(str, read_pins(path))) == ["torch==2.1"]
    assert capsys.readouterr().err == f"Reading {path} as cp1251\n" * (encoding == "cp1251")


@pytest.mark.parametrize("pins", [[], ["torch==2.1"], ["BMTrain==1.0"]])
def test_stubgen_reads_plain_pins_with_no_note(tmp_path, capsys, pins):
    (path := tmp_path / "a.txt").write_text("\n".join(pins))
    assert (list(map(str, read_pins(path))), capsys.readouterr().err) == (pins, "")
