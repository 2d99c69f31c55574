"""Turns the bridge's JSON into the classes of _values by their annotations, and back."""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


@functools.cache
def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(part.capitalize() for part in rest)


def decode(kind: type[T], value: Any) -> T:
    result: T = _decoder(kind)(value)
    return result


def encode(value: Any) -> object:
    """One level of a value that `json` cannot write."""
    if dataclasses.is_dataclass(value):
        return {camel_case(field.name): getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        # The order of a set changes from run to run, and a seed's puzzle must not.
        return sorted(value) if isinstance(value, (set, frozenset)) else list(value)
    raise TypeError(f"a value of type {type(value).__name__} is of no use here")


_decoders: dict[Any, Callable[[Any], Any]] = {}


def _decoder(kind: Any) -> Callable[[Any], Any]:
    if kind not in _decoders:
        _decoders[kind] = _make_decoder(kind)
    return _decoders[kind]


def _make_decoder(kind: Any) -> Callable[[Any], Any]:
    if dataclasses.is_dataclass(kind):
        members = [(camel_case(name), _decoder(hint)) for name, hint in typing.get_type_hints(kind).items()]
        return lambda value: kind(*[convert(value[key]) for key, convert in members])
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        present = _decoder(arguments[0])
        return lambda value: None if value is None else present(value)
    if origin is tuple:
        element = _decoder(arguments[0])
        return lambda value: tuple(map(element, value))
    # A number past 2^53 comes as its digits.
    return lambda value: int(value) if kind is int else value
