"""The web client's types for the wire are those of `messages.py`."""

from tests.protocol.wire_types import TARGET, declarations


def test_the_generated_types_are_not_stale():
    fresh = TARGET.read_text(encoding="utf-8") == declarations()
    assert fresh, "Run `python -m tests.protocol.wire_types`."
