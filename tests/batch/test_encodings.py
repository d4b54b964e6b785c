"""Text files in any encoding, gzipped or not."""

import gzip
import json
import tracemalloc

import pytest

from sdk._batch.files.prompts import PromptSource
from sdk._batch.files.reading import read_table
from stubgen.pins import read_pins

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]
RUSSIAN = ["Почему небо голубое?", "Её товар не пришёл"]
JAPANESE = ["日本の首都はどこですか", "この文章を要約してください。"]
EXPORTS = {
    "cp1252": ["Où est le café ?", "Größe: 5 €"],
    "cp1250": ["Proszę streścić tę wiadomość: zażółć gęślą jaźń.", "Proč je nebe modré?"],
    "cp1251": RUSSIAN,
    "cp1253": ["Γιατί είναι μπλε;", "Καλημέρα"],
    "cp1254": ["Gökyüzü neden mavi?", "Teşekkürler! Sipariş değişti"],
    "cp1255": ["למה השמיים כחולים", "תודה רבה"],
    "cp1256": ["لماذا السماء زرقاء", "شكرا جزيلا"],
    "cp1257": ["Kodėl dangus mėlynas?", "Ačiū už užsakymą"],
    "cp874": ["ทำไมท้องฟ้าเป็นสีฟ้า", "ขอบคุณมาก"],
    "cp866": RUSSIAN,
    "koi8-r": RUSSIAN,
    "iso8859-2": ["Proszę streścić tę wiadomość: zażółć gęślą jaźń."],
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
@pytest.mark.parametrize(
    "text", ["Why is it so?", "Un café, 😀", "prompt " + "天空是蓝色的 " * 2000]
)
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
    ("encoding", "text"),
    [("cp1254", "Çocuğu okula götür"), ("cp932", "ファイルをコピーできません")],
)
def test_a_file_that_two_encodings_fit_as_well_is_not_run_garbled(run, server, encoding, text):
    refusal = run("a.csv", f"id,prompt\r\n0,{text}\r\n".encode(encoding), status=2)
    assert refusal.count(" gives '") > 1
    assert "give --encoding" in refusal
    assert not server.seen
    assert prompts(run("a.csv", None, f"--encoding={encoding}")) == [text]


def test_a_file_that_would_be_read_as_control_characters_is_refused(run, server, monkeypatch):
    monkeypatch.setattr("sdk._tables.text.detect", lambda data: ["iso8859-2"])
    refusal = run("a.csv", "prompt\r\nIst es spät?\r\n".encode("cp850"), status=2)
    assert "iso8859-2 gives 'sp\\x84t?'; give --encoding" in refusal
    assert not server.seen


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [("mac-cyrillic", RUSSIAN), ("cp850", EXPORTS["cp1252"][:1]), ("cp1252", ["à la"])],
)
def test_any_encoding_is_read_with_the_flag(run, encoding, texts):
    content = "\n".join(texts).encode(encoding)
    assert prompts(run("a.txt", content, f"--encoding={encoding}")) == texts


@pytest.mark.parametrize(
    "text", ["BMW", "MZ é", "ID3", "a\x1b[0m and more", "é\x01", "<meta charset=windows-1251> é"]
)
def test_what_utf8_says_does_not_decide_its_encoding(run, text):
    assert prompts(run("a.txt", f"{text}\n{'Why? ' * 30}".encode()))[0] == text


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_late_letter_is_read_in_flat_memory(tmp_path, pack):
    (path := tmp_path / "a.txt").write_text("a")
    read(path)  # chardet's models are not the file's cost.
    path.write_bytes(pack((b"x" * 9999 + b"\n") * 2000 + "é".encode()))
    tracemalloc.start()
    try:
        table = read(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert [record.cells for record in table.records()][-1] == {"prompt": "é"}
    assert peak < 5_000_000


@pytest.mark.parametrize(
    "first",
    ["a\fb", "a\x7fb", "\x1b[31mno\x1b[0m " * 40 + "a", *("x" * (2**14 - n) + "€" for n in (1, 2))],
    ids=len,
)
def test_utf8_is_read_whatever_ascii_it_begins_with(run, first):
    texts = [first, "x" * 17_000, "São Paulo, 天空"]
    assert prompts(run("a.txt", "\n".join(texts).encode())) == texts


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "koi8-r", "cp932"])
def test_an_encoding_that_shows_only_late_is_asked_for_and_never_guessed(run, encoding):
    texts = ["x" * 17_000, *EXPORTS[encoding]]
    refusal = run("a.txt", "\n".join(texts).encode(encoding), status=2)
    assert "line 2: it has a NUL, or is not utf-8; see --encoding" in refusal
    assert prompts(run("a.txt", None, f"--encoding={encoding}")) == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("shift", range(3))
def test_a_character_may_lie_across_two_blocks(run, encoding, shift):
    texts = ["y" * shift + JAPANESE[0] * 30_000]
    assert prompts(run("a.txt", "\n".join(texts).encode(encoding))) == texts


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("Où est la bibliothèque ?\n".encode() + b"caf\xe9\n", "2"),
        ("café\n".encode() * 30_000 + b"caf\xe9\n", "30,001"),
        ("\n".join(JAPANESE).encode()[:-1], 2),
        ("Où est le café, José?\0\nWhy is the sky blue?\n".encode(), 1),
    ],
    ids=["mixed", "joined", "cut", "nul"],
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


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "koi8-r"])
def test_stubgen_reads_pins_in_any_encoding(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_bytes(f"torch==2.1  # {RUSSIAN[0]}\r\n".encode(encoding))
    assert list(map(str, read_pins(path))) == ["torch==2.1"]


@pytest.mark.parametrize(
    "pins", [[], ["torch==2.1"], ["BMTrain==1.0"], ["torch==2.1+cpu", "a~=1.0"]]
)
def test_stubgen_reads_plain_pins(tmp_path, pins):
    (path := tmp_path / "a.txt").write_text("\n".join(pins))
    assert list(map(str, read_pins(path))) == pins
