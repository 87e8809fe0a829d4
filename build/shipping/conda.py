"""Fetch a Python from conda-forge, for builds and tests that need another than this one."""

import sys
from pathlib import Path

from .environment import Stop, must, program, tell

NEWEST = "*"


def fetch_python(folder: Path, version: str, *options: str) -> None:
    """Does nothing if the folder has one already. Options go to `micromamba create`."""
    if sys.platform != "linux":
        raise Stop("This needs a Python from conda-forge, which is fetched only on Linux.")
    if not any(folder.glob(f"conda-meta/python-{version}.*")):
        tell(f"Fetching conda-forge's Python into {folder}")
        must(
            program("micromamba", "See https://mamba.readthedocs.io for how to install it."),
            *("create", "--quiet", "--yes", "--prefix", str(folder), *options),
            *("--override-channels", "--channel", "conda-forge", f"python={version}"),
            otherwise="conda-forge's Python could not be fetched.",
        )
