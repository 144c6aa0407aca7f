"""Ships in the cut library, where Python runs it before it imports anything else."""

import sys
from zipimport import zipimporter


class _CompiledImporter(zipimporter):
    """The stock importer loads a module's code just to learn its file name, and then again."""

    def get_filename(self, fullname: str) -> str:
        inside = "/__init__" if self.is_package(fullname) else ""
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{inside}.pyc"


sys.path_hooks.insert(0, _CompiledImporter)
sys.path_importer_cache.clear()
