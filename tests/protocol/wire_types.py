"""Write the web client's types for the wire: `python -m tests.protocol.wire_types`."""

import json
from pathlib import Path

from msgspec import UNSET, inspect
from msgspec.structs import fields

from president_protocol import messages

TARGET = Path(__file__).parents[2] / "client/president_client/web/js/lib/protocol.d.ts"
HEADER = """\
// Generated from messages.py by `python -m tests.protocol.wire_types`. Do not edit.

/** A rank and a suit, such as `TH`; or `X1` or `X2`. */
export type Card = string;
"""
ALIASES = ["Phase", "Title", "Emoji", "Ask", "Event", "Move", "ClientMessage", "ServerMessage"]
# The browser and the type checker have taken these names.
RENAMED = {"Error": "Refusal", "Event": "GameEvent", "Record": "HandRecord"}
# Pages pass these on as the server gave them, so a new rule or level changes no type.
OPEN = [inspect.type_info(names) for names in (messages.RuleName, messages.Level)]
PLAIN = {
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def declarations():
    aliases = {name: inspect.type_info(getattr(messages, name)) for name in ALIASES}
    structs = {}

    def written(kind, by_name=True):
        if by_name and (alias := next((n for n, each in aliases.items() if each == kind), None)):
            return RENAMED.get(alias, alias)
        match kind:
            case inspect.StructType(cls=cls):
                name = RENAMED.get(cls.__name__, cls.__name__)
                structs[name] = structs.get(name) or interface(name, kind)
                return name
            case inspect.LiteralType(values=values):
                return "string" if kind in OPEN else " | ".join(map(json.dumps, values))
            case inspect.UnionType(types=types):
                return " | ".join(map(written, types))
            case inspect.VarTupleType(item_type=item):
                return f"({text})[]" if "|" in (text := written(item)) else f"{text}[]"
            case inspect.DictType(value_type=value):
                return f"{{ [key: string]: {written(value)} }}"
        return PLAIN[type(kind)]

    def interface(name, struct):
        sparse = struct.cls.__struct_config__.omit_defaults
        lines = [f'  {struct.tag_field}: "{struct.tag}";'] if struct.tag_field else []
        unset = {field.name for field in fields(struct.cls) if field.default is UNSET}
        for field in struct.fields:
            # A client may leave out any default. The server does so only where it says.
            absent = field.name in unset or (sparse and not field.required)
            lines.append(f"  {field.name}{'?' * absent}: {written(field.type)};")
        return "\n".join([f"export interface {name} {{", *lines, "}"])

    named = [
        f"export type {RENAMED.get(name, name)} = {written(kind, by_name=False)};"
        for name, kind in aliases.items()
    ]
    return "\n\n".join([HEADER + "\n".join(named), *(structs[n] for n in sorted(structs))]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
