"""The content format as JSON Schemas, with which an editor can complete and check each kind of file."""

from typing import Any, Literal

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rulebinder.reader.schema.keys import WrittenBook, WrittenChapter, WrittenCompendium
from rulebinder.reader.schema.shapes import Written


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"title": schema["cls"].noun}


def _edit_schemas(shapes: dict[str, Any]) -> list[dict[str, Any]]:
    entries = [shape["properties"] for shape in shapes.values() if "id" in shape["properties"]]
    any_key = {
        key: {"description": each.get("description", "")}
        for keys in entries
        for key, each in keys.items()
        if key != "id"
    }
    why = {"why": {"type": "string", "description": "Your reason, for readers."}}
    return [
        {
            "title": f"a {verb}",
            "type": "object",
            "properties": {verb: {"description": f"The id of the inherited entry to {verb}."}, **why, **keys},
            "required": [verb],
            "additionalProperties": False,
        }
        for verb, keys in (("change", any_key), ("drop", {}))
    ]


def json_schema(file: Literal["compendium", "book", "chapter"]) -> dict[str, Any]:
    files: dict[str, type[Written]] = {
        "compendium": WrittenCompendium,
        "book": WrittenBook,
        "chapter": WrittenChapter,
    }
    schema = files[file].model_json_schema(schema_generator=_ForEditors)
    if file == "chapter":
        rules = schema["properties"]["rules"]
        rules["items"] = {"anyOf": [rules["items"], *_edit_schemas(schema["$defs"])]}
    return {"$schema": _ForEditors.schema_dialect, **schema}
