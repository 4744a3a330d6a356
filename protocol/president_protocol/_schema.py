"""Turns frozen attrs classes into plain data and back, guided by their annotations.

Reading is strict: `"1"`, `1.0` and `true` are not 1. General-purpose converters coerce those,
which is why this one exists. Fields that a class does not declare are ignored.
"""

from collections.abc import Callable, Container
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin, get_type_hints

import attrs

Reader = Callable[[Any], Any]

# Every language's numbers hold these exactly, and so do msgpack and SQLite.
_INTEGERS: Final = range(-(2**53) + 1, 2**53)
_TAG_KEYS: Final = ("type", "kind")


class Mismatch(ValueError):
    """Data does not have the expected shape. The text never quotes the data."""

    def __init__(self, problem: str, field: str = "") -> None:
        super().__init__(f"`{field}` {problem}" if field else f"the message {problem}")
        self.problem = problem
        self.field = field

    def inside(self, name: str) -> "Mismatch":
        return Mismatch(self.problem, f"{name}.{self.field}" if self.field else name)


class UnknownTag(Mismatch):
    """A map's tag names none of the expected classes."""


@attrs.frozen(eq=False)
class Among:
    """In `Annotated`, narrows a type to some of its values."""

    values: Container[object]
    description: str


class OpenEnded:
    """In `Annotated`, marks a union that later versions may add to.

    An unknown member reads as None, and is left out of a list.
    """


def write(value: Any) -> dict[str, Any]:
    """Return one object's fields, as the `default` hook of an encoder.

    A field that defaults to None is optional, and is left out while it is None.
    """
    tag, optional = _layout(value.__class__)
    fields: dict[str, Any] = tag | value.__dict__
    for name in optional:
        if fields[name] is None:
            del fields[name]
    return fields


@cache
def _layout(cls: Any) -> tuple[dict[str, Any], tuple[str, ...]]:
    tag = {key: getattr(cls, key) for key in _TAG_KEYS if hasattr(cls, key)}
    return tag, tuple(field.name for field in attrs.fields(cls) if field.default is None)


def reader(hint: Any) -> Reader:
    """Build a function that returns a value of type `hint`, or raises `Mismatch`."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        read = reader(args[0])
        return _or_none(read) if args[1] is OpenEnded else _among(read, args[1])
    if origin is Literal:
        return _among(_text, Among(args, "one of " + ", ".join(args)))
    if origin is tuple:
        return _list_of(args[0])
    if origin in (Union, UnionType):
        return _union(args)
    if attrs.has(hint):
        return _record(hint)
    return _SCALARS[hint]


def _flag(value: Any) -> bool:
    if type(value) is not bool:
        raise Mismatch("must be true or false")
    return value


def _integer(value: Any) -> int:
    if type(value) is not int or value not in _INTEGERS:
        raise Mismatch("must be an integer of at most 53 bits")
    return value


def _text(value: Any) -> str:
    if type(value) is not str:
        raise Mismatch("must be text")
    return value


_SCALARS: Final[dict[type, Reader]] = {bool: _flag, int: _integer, str: _text}


def _among(read: Reader, allowed: Among) -> Reader:
    def read_among(value: Any) -> Any:
        if read(value) not in allowed.values:
            raise Mismatch(f"must be {allowed.description}")
        return value

    return read_among


def _or_none(read: Reader) -> Reader:
    def read_if_known(value: Any) -> Any:
        try:
            return read(value)
        except UnknownTag:
            return None

    return read_if_known


def _list_of(hint: Any) -> Reader:
    read = reader(hint)
    open_ended = OpenEnded in get_args(hint)

    def read_list(value: Any) -> tuple[Any, ...]:
        if type(value) is not list:
            raise Mismatch("must be a list")
        items = map(read, value)
        return tuple(filter(None, items) if open_ended else items)

    return read_list


def _union(members: tuple[Any, ...]) -> Reader:
    present = [member for member in members if member is not NoneType]
    read = reader(present[0]) if len(present) == 1 else _tagged(present)
    if NoneType in members:
        return lambda value: None if value is None else read(value)
    return read


def _tagged(classes: list[Any]) -> Reader:
    key = next(key for key in _TAG_KEYS if hasattr(classes[0], key))
    readers = {getattr(cls, key): _record(cls) for cls in classes}

    def read_tagged(value: Any) -> Any:
        if type(value) is not dict or type(tag := value.get(key)) is not str:
            raise Mismatch(f"must be a map with a `{key}`")
        if tag not in readers:
            raise UnknownTag("must be one of " + ", ".join(readers), key)
        return readers[tag](value)

    return read_tagged


def _record(cls: Any) -> Reader:
    hints = get_type_hints(cls, include_extras=True)
    fields = [
        (f.name, reader(hints[f.name]), f.default is attrs.NOTHING) for f in attrs.fields(cls)
    ]

    def read_record(value: Any) -> Any:
        if type(value) is not dict:
            raise Mismatch("must be a map")
        found = {}
        for name, read, required in fields:
            if name in value:
                try:
                    found[name] = read(value[name])
                except Mismatch as mismatch:
                    raise mismatch.inside(name) from None
            elif required:
                raise Mismatch("is missing", name)
        return cls(**found)

    return read_record
