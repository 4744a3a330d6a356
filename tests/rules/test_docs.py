import re
from pathlib import Path

import president_rules

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_example_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    assert (names["hand"].number, names["hand"].phase) == (2, "exchange")


def test_every_public_name_is_documented():
    assert [name for name in president_rules.__all__ if f"`{name}" not in PAGE] == []
