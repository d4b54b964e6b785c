"""The files that `sdk batch` reads and writes. Nothing here holds more than a few rows."""
