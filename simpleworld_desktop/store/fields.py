"""The kinds of column that the tables use."""

from typing import Any, TypeVar, cast

import msgspec
import peewee

T = TypeVar("T")


class _Packed(peewee.TextField):
    """A value kept as JSON, and checked against its type when read."""

    decoder: msgspec.json.Decoder[Any]

    def db_value(self, value: object) -> str:
        return msgspec.json.encode(value).decode()

    def python_value(self, value: str) -> Any:
        return self.decoder.decode(value)


def packed(kind: type[T], default: T) -> "peewee.Field[T]":
    field = _Packed(default=default)
    field.decoder = msgspec.json.Decoder(kind)
    return cast("peewee.Field[T]", field)


def text() -> "peewee.TextField[str]":
    return peewee.TextField(default="")


def word(default: T) -> "peewee.Field[T]":
    """Text that is one of a few fixed words."""
    return cast("peewee.Field[T]", peewee.TextField(default=default))


def number(default: int = 0) -> "peewee.IntegerField[int]":
    return peewee.IntegerField(default=default)


def maybe_number() -> "peewee.IntegerField[int | None]":
    return peewee.IntegerField(null=True)


def flag(default: bool = False) -> "peewee.BooleanField[bool]":
    return peewee.BooleanField(default=default)


def _reference(table: Any, **options: Any) -> Any:
    # Never lazy: a row holds ids, so that it cannot load another row by accident.
    return peewee.ForeignKeyField(table, lazy_load=False, backref="+", **options)


def owner(table: Any) -> "peewee.IntegerField[int]":
    """The row goes when its owner does."""
    return cast("peewee.IntegerField[int]", _reference(table, on_delete="CASCADE"))


def link(table: Any, on_delete: str = "SET NULL") -> "peewee.IntegerField[int | None]":
    return cast("peewee.IntegerField[int | None]", _reference(table, null=True, on_delete=on_delete))
