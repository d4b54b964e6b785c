"""Ask chardet for a file's encoding."""

import codecs

WINDOW = 2**14
"""The bytes that chardet scores. Given more, it would name an encoding for them by no evidence."""

# With every encoding that chardet knows, more short files go to a rare one.
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp866 koi8-r koi8-u iso8859-2
    cp932 euc_jis_2004 gb18030 big5hkscs cp949
"""


def detect(data: bytes) -> str:
    """The codec's name. What is mostly UTF-8 is UTF-8, so that its reader refuses the rest."""
    import chardet

    encoding = chardet.detect(
        data, max_bytes=WINDOW, include_encodings=_ENCODINGS.split(), compat_names=False
    )["encoding"]
    text, _ = codecs.utf_8_decode(data[:WINDOW], "replace", len(data) <= WINDOW)
    is_utf8 = 2 * text.count("\ufffd") <= sum(not character.isascii() for character in text)
    return encoding if encoding and (encoding.startswith("utf") or not is_utf8) else "utf-8"
