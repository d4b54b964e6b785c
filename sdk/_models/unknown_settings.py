"""Find the settings in another library's file that the SDK would otherwise drop in silence."""

from collections.abc import Container, Mapping


def unknown_settings(settings: Mapping[str, object], known: Container[str]) -> list[str]:
    """Libraries write every setting that they have, and these values for a feature that is off."""
    return [
        name
        for name, value in settings.items()
        if name not in known and value is not False and value not in (None, [], {})
    ]
