"""Compiles every module in /job/in.zip, without what only readers and type checkers need."""

import ast
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Flags for "never compare with the source", and an unused source hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_NAMED_TUPLE = """
class Name(__import__("named_tuple").Base):
    __slots__ = ()
    _fields = __match_args__ = {names!r}

    def __new__(_cls, {parameters}):
        return tuple.__new__(_cls, ({values},))
"""


def _without_annotations(module: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one. Classes keep theirs, which make fields."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            # singledispatch's decorator reads them.
            if any(ast.unparse(each).endswith(".register") for each in node.decorator_list):
                continue
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return module


def _with_named_tuples_written_out(module: ast.Module) -> ast.Module:
    """`typing` compiles a constructor for each one at import, a slow step in WebAssembly."""
    for node in ast.walk(module):
        if isinstance(node, ast.ClassDef) and [*map(ast.unparse, node.bases)] == ["NamedTuple"]:
            _write_out(node)
    return module


def _write_out(named_tuple: ast.ClassDef) -> None:
    fields = [each for each in named_tuple.body if isinstance(each, ast.AnnAssign)]
    names = tuple(ast.unparse(field.target) for field in fields)
    parameters = (
        f"{name}={ast.unparse(field.value)}" if field.value else name
        for name, field in zip(names, fields, strict=True)
    )
    source = _NAMED_TUPLE.format(
        names=names, parameters=", ".join(parameters), values=", ".join(names)
    )
    (written,) = ast.increment_lineno(ast.parse(source), named_tuple.lineno - 2).body
    assert isinstance(written, ast.ClassDef)
    methods = [each for each in named_tuple.body if each not in fields]
    named_tuple.bases, named_tuple.body = written.bases, [*methods, *written.body]


async def main() -> None:
    with zipfile.ZipFile("/job/in.zip") as sources, zipfile.ZipFile("/job/out", "w") as compiled:
        for name in sources.namelist():
            module = ast.parse(sources.read(name), name)
            # Pyodide binds JavaScript's functions by their annotations.
            if not name.startswith(("pyodide/", "_pyodide/")):
                module = _without_annotations(module)
            if name.startswith("game/"):
                module = _with_named_tuples_written_out(module)
            code = compile(module, name, "exec", dont_inherit=True, optimize=2)
            compiled.writestr(zipfile.ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
