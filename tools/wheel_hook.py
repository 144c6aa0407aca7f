"""Builds the site into the wheel, so that the installed command needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.environment import install_node_packages
        from tools.site.assemble import build

        install_node_packages()
        self._site = Path(tempfile.mkdtemp())
        build(self._site)
        build_data["force_include"][str(self._site)] = "bulls_and_cows/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._site)
