"""What `president host` prints."""

import io
import sys
from pathlib import Path

import segno

from ..net.addresses import Address
from ..net.gate import Gate


def banner(
    others: list[Address], own: str, tables: int, owner_pages: list[Path], gate: Gate
) -> str:
    """`others` are the addresses for other devices, likeliest first; `own` is this computer's."""
    sites, own = [gate.link(f"http://{each.host}:{gate.port}") for each in others], gate.link(own)
    if gate.url:
        link = gate.link(gate.url)
        lines = [f"President is ready. Scan this or open {link}", "", qr_code(link)]
        lines += [f"On a network of this computer's, unencrypted: {site}" for site in sites]
        lines += [f"On this computer: {own}"]
    elif sites:
        lines = [f"President is ready. On the same Wi-Fi, scan this or open {sites[0]}", ""]
        lines += [qr_code(sites[0])]
        if doubt := others[0].doubt:
            lines += [f"Warning: phones probably cannot reach that address. {doubt}"]
        lines += [f"On another of this computer's networks: {site}" for site in sites[1:]]
        lines += [f"On this computer: {own}"]
    else:
        lines = [f"President is ready at {own}", "No other device can reach this address."]
    lines += [f"A device that cannot scan asks for the pass: {gate.secret}"]
    if tables:
        lines += [f"Saved tables: {tables}"]
    if owner_pages:
        files = " or ".join(map(str, owner_pages))
        lines += [f"To act as the owner in a browser, open the file {files}"]
    if sys.platform == "win32":
        lines += ["The screen stays on while people play. Plug a laptop in, and leave it open."]
    return "\n".join([*lines, "Ctrl-C stops.", ""])


def qr_code(url: str) -> str:
    code, text = segno.make_qr(url), io.StringIO()
    code.terminal(text, compact=True, border=2)
    try:
        text.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        rows = code.matrix_iter(border=2)
        return "\n".join("".join("  " if dark else "##" for dark in row) for row in rows) + "\n"
    if not sys.stdout.isatty() or sys.platform == "win32":
        return text.getvalue()
    # The blocks are the light squares, so the colours are set in case the theme is a light one.
    return "".join(f"\x1b[97;40m{row}\x1b[0m\n" for row in text.getvalue().splitlines())
