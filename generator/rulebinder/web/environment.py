"""Jinja, set up for pages that are made of very many small macro calls.

Jinja spends about a third of such a page's time on what these templates never use: `pass_context`, and
escaping that can be turned off. So no global may ask for the context, and no template for `autoescape`.
"""

import operator
import re
from collections.abc import Callable, MutableMapping
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

_SPECIAL = re.compile("[&<>'\"]")


class _CodeGenerator(CodeGenerator):
    def visit_Call(self, node: jinja2.nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A call that does not go through the context."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *args: Any, **named: Any) -> jinja2.Template:
        template = super().from_code(*args, **named)
        template.root_render_func.__globals__.update(call=operator.call, escape=_escaped, Macro=_macro)
        return template


def _escaped(value: object) -> str:
    """`escape` would copy what needs none, such as a word or all that a macro gives."""
    if type(value) is Markup or (type(value) is str and not _SPECIAL.search(value)):
        return value
    return escape(value)


def _macro(
    environment: jinja2.Environment, body: Callable[..., str], name: str, names: list[str], *flags: bool
) -> Callable[..., str]:
    """A plain function, unless the macro takes `kwargs`, `varargs` or a `caller`."""
    blanks = (missing,) * len(names)

    def macro(*args: object, **named: object) -> Markup:
        rest = [named.pop(each, missing) for each in names[len(args) :]] if named else blanks[len(args) :]
        return str.__new__(Markup, body(*args, *rest, **named))

    return Macro(environment, body, name, names, *flags) if any(flags[:3]) else macro


class Environment(jinja2.Environment):
    code_generator_class, template_class = _CodeGenerator, _Template

    def __init__(self) -> None:
        super().__init__(
            loader=jinja2.PackageLoader("rulebinder.web"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # The search for constants costs more than they save.
            cache_size=-1,
            bytecode_cache=_COMPILED,
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """They are copied for every page, which is slow from the `ChainMap` that Jinja would make."""
        return {**self.globals, **(d or {})}


class _Compiled(BytecodeCache):
    """Each template's code, kept so that the next site of a `serve` does not compile it again."""

    def __init__(self) -> None:
        self._code: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = (bucket.checksum, bucket.code)


_COMPILED = _Compiled()
