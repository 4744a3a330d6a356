"""Seat tokens, the owner's key, and the pass."""

import re
from hashlib import sha256
from random import Random
from typing import Final
from unicodedata import normalize

# Crockford's base 32 has no two signs that look alike, and 16 of them hold 80 bits.
_PASS_SIGNS: Final = "0123456789abcdefghjkmnpqrstvwxyz"
_PASS_LENGTH: Final = 16
_LOOK_ALIKES: Final = str.maketrans("oil", "011")


def new_secret(random: Random) -> str:
    return random.randbytes(24).hex()


def new_pass(random: Random) -> str:
    return _in_fours("".join(random.choice(_PASS_SIGNS) for _ in range(_PASS_LENGTH)))


def read_pass(typed: str) -> str | None:
    """Return the pass that was meant, in any case, with any separators, in a link or labelled."""
    text = normalize("NFKC", typed).lower()
    in_a_link = re.search("[?&]pass=([^&#?]*)", text)
    text = in_a_link[1] if in_a_link else re.split("[=:]", re.split("[&#?]", text)[0])[-1]
    signs = re.sub("[^0-9a-z]", "", text).translate(_LOOK_ALIKES)
    return _in_fours(signs) if len(signs) == _PASS_LENGTH else None


def _in_fours(signs: str) -> str:
    return "-".join(re.findall("....", signs))


def digest(secret: str) -> str:
    """The form in which a secret is stored and compared.

    Secrets are random, so they need no salt or slow hash, and the time that comparing two digests
    takes says nothing about them.
    """
    return sha256(secret.encode()).hexdigest()
