"""The document's named schemas, and those of the types that msgspec reads and writes."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.inspect import StructType, multi_type_info

Schema = dict[str, Any]

_PLACE = "#/components/schemas/"


def reference(name: str) -> Schema:
    return {"$ref": _PLACE + name}


def one_of(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"oneOf": schemas}


def with_properties(schema: Schema, **properties: Schema) -> Schema:
    return schema | {"properties": schema["properties"] | properties}


class Components(dict[str, Schema]):
    """Schemas by name. A `pattern` such as `duel.accepted.{name}` keeps each group's apart."""

    def add(self, name: str, schema: Schema) -> Schema:
        self[name] = schema
        return reference(name)

    def resolve(self, schema: Schema) -> Schema:
        return self[schema["$ref"].removeprefix(_PLACE)] if "$ref" in schema else schema

    def accepted(self, hints: Iterable[Any], pattern: str) -> dict[Any, Schema]:
        """For each type, what msgspec decodes as it."""
        hints = list(hints)
        schemas, named = msgspec.json.schema_components(hints, ref_template=_PLACE + pattern)
        _open_bare_objects([schemas, named])
        for name, schema in named.items():
            schema.pop("title", None)  # generators would prefer it to the name, which is unique
            self[pattern.format(name=name)] = schema
        return dict(zip(hints, schemas, strict=True))

    def sent(self, hints: Iterable[Any]) -> dict[Any, Schema]:
        """For each type, what msgspec encodes it as."""
        hints = list(hints)
        structs: dict[Any, StructType] = {}
        _collect_structs(multi_type_info(hints), structs)
        schemas = self.accepted([*hints, *structs], "{name}")
        for kind in structs:
            schema = self.resolve(schemas[kind])
            schema.pop("additionalProperties", None)  # a later release may add fields
            for field in schema.get("properties", {}).values():
                field.pop("default", None)
            if "properties" in schema and not kind.__struct_config__.omit_defaults:
                schema["required"] = list(schema["properties"])
        return schemas


def _open_bare_objects(part: object) -> None:
    """Generators take an object that says nothing of its properties to have none."""
    if isinstance(part, dict):
        if part.get("type") == "object" and "properties" not in part:
            part.setdefault("additionalProperties", True)
        part = list(part.values())
    if isinstance(part, (list, tuple)):
        for each in part:
            _open_bare_objects(each)


def _collect_structs(shape: object, found: dict[Any, StructType]) -> None:
    if isinstance(shape, StructType):
        if shape.cls in found:
            return
        found[shape.cls] = shape
    if isinstance(shape, (msgspec.inspect.Type, msgspec.inspect.Field)):
        shape = msgspec.structs.astuple(shape)
    if isinstance(shape, tuple):
        for part in shape:
            _collect_structs(part, found)
