"""The pages' catalogues, as tests read them."""

import json
import re
from pathlib import Path

import president_client

WEB = Path(president_client.__file__).parent / "web"
# What i18next adds to a key: a context, and a plural form, which `too_many` is not.
VARIANT = re.compile(r"(_you)?(_ordinal)?((?<!\.too)_(zero|one|two|few|many|other))?$")


def flat(tree, prefix=""):
    sentences = {}
    for key, value in tree.items():
        nested = isinstance(value, dict)
        sentences |= flat(value, f"{prefix}{key}.") if nested else {prefix + key: value}
    return sentences


def catalogue(tag="en"):
    return flat(json.loads((WEB / f"locales/{tag}.json").read_text(encoding="utf-8")))


ENGLISH = catalogue()
LANGUAGES = sorted(path.stem for path in WEB.glob("locales/*.json"))
