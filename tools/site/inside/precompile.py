"""Compiles every module in /job/in.zip, without what only readers and type checkers need."""

import ast
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Flags for "never compare with the source", and an unused source hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _without_annotations(module: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one, and a NamedTuple would evaluate its types.

    Classes keep the annotations themselves, since those make fields.
    """
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            # singledispatch's decorator reads them.
            if any(ast.unparse(each).endswith(".register") for each in node.decorator_list):
                continue
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        elif isinstance(node, ast.ClassDef) and "NamedTuple" in map(ast.unparse, node.bases):
            for field in node.body:
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.copy_location(ast.Name("object", ast.Load()), field)
    return module


async def main() -> None:
    with zipfile.ZipFile("/job/in.zip") as sources, zipfile.ZipFile("/job/out", "w") as compiled:
        for name in sources.namelist():
            module = ast.parse(sources.read(name), name)
            # Pyodide binds JavaScript's functions by their annotations.
            if not name.startswith(("pyodide/", "_pyodide/")):
                module = _without_annotations(module)
            code = compile(module, name, "exec", dont_inherit=True, optimize=2)
            compiled.writestr(zipfile.ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
