"""Jinja, set up for pages that are made of very many small macro calls."""

from collections.abc import Callable, MutableMapping
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.runtime import Context
from markupsafe import Markup, escape


class _Context(Context):
    def call(
        self,
        function: Callable[..., Any],
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **named: Any,
    ) -> Any:
        """Jinja asks on each call if the function wants `pass_context` or the like. No global may."""
        return function(*args, **named)


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *args: Any, **named: Any) -> jinja2.Template:
        template = super().from_code(*args, **named)
        template.root_render_func.__globals__["escape"] = _escaped
        return template


def _escaped(value: object) -> Markup:
    """`escape` would copy what is markup already, as all that a macro gives is."""
    return value if type(value) is Markup else escape(value)


class Environment(jinja2.Environment):
    context_class, template_class = _Context, _Template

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
