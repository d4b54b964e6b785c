"""Ask chardet for a file's encoding."""

WINDOW = 2**14
"""The bytes that chardet scores. Given more, it would name an encoding for them by no evidence."""

# With every encoding that chardet knows, more short files go to a rare one.
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp866 koi8-r koi8-u iso8859-2
    cp932 euc_jis_2004 gb18030 big5hkscs cp949
"""


def detect(data: bytes) -> str:
    """The codec's name. It is UTF-8 where chardet names none, or names one by ASCII alone."""
    import chardet

    encoding = chardet.detect(
        data, max_bytes=WINDOW, include_encodings=_ENCODINGS.split(), compat_names=False
    )["encoding"]
    is_ascii = data[: WINDOW - 3].isascii()  # The window may end within a character.
    return encoding if encoding and (encoding.startswith("utf") or not is_ascii) else "utf-8"
