"""Ships in the cut library, where Python runs it before it imports anything else."""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

# Nothing of the library can be imported until the finder below is in place.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

_LIBRARY = __file__.rpartition("/")[0]
_GAME = "/lib/game.zip"


class _Bundle(zipimporter):
    """An archive whose compiled modules are all in one member, `modules.marshal`.

    That maps each name to the module's path and code. Reading it once is far quicker than
    going to the file system for each of 200 imports.
    """

    def __init__(self, archive: str) -> None:
        super().__init__(archive)
        self._modules = marshal.loads(self.get_data("modules.marshal"))

    def spec(self, name: str) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = f"{self.archive}/{self._modules[name][0]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec

    def get_code(self, fullname: str) -> "CodeType":
        code: CodeType = marshal.loads(self._modules[fullname][1])
        return code


class _Finder:
    def __init__(self) -> None:
        self._bundles: dict[str, _Bundle] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        # The game's archive arrives only after Python has started.
        archive = _GAME if name.partition(".")[0] == "game" else _LIBRARY
        if archive not in self._bundles:
            self._bundles[archive] = _Bundle(archive)
        return self._bundles[archive].spec(name)


sys.meta_path.insert(0, _Finder())
# Start-up makes many objects and no garbage worth finding. The game turns this back on.
gc.disable()
