"""Adds speech to the wheel's dependencies for Windows, unless a 32-bit Python is installing it.

Speech has no 32-bit wheel, and no dependency marker can tell: `platform_machine` names the
processor. pip runs this hook with the Python that it is installing for.
"""

import sysconfig
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SpeechOnWindows(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sysconfig.get_platform() != "win32":
            build_data["dependencies"].append(self.config["requirement"])
