"""Fills the wheel: the command, the engine, the coach, and the site, already built."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig


class PackageHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.environment import install_node_packages
        from tools.package import PACKAGE, copy_sources
        from tools.site.assemble import build

        self._package = Path(tempfile.mkdtemp())
        copy_sources(Path(self.root), self._package)
        install_node_packages()
        build(self._package / "site")
        build_data["force_include"][str(self._package)] = PACKAGE

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._package)
