# The app for the system that this runs on. `python3 build/run.py package` runs it.
import argparse
import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT = Path(CONF["specpath"])
sys.path[:0] = [str(ROOT / "build"), str(ROOT)]

from shipping import contents

from game import __version__

parser = argparse.ArgumentParser("installer.spec")
parser.add_argument("--portable", action="store_true", help="stop if anything needs a new glibc")
parser.add_argument("--instead", metavar="SCRIPT", help="package this script, for comparison")
options = parser.parse_args()

WINDOW = options.instead or str(ROOT / "game" / "__main__.py")
CONSOLE = str(contents.APP / "console.py")
# Not the data: sounds and pictures hardly shrink, and a one-file app unpacks at every start.
COMPRESSED = dict.fromkeys(("BINARY", "EXTENSION", "EXECUTABLE", "PYSOURCE", "PYMODULE"), True)
NOTICE = "Copyright The Hardway contributors. MIT licence."

contents.add_companions(Path(CONF["distpath"]), sys.platform)
if options.instead:
    found = Analysis([WINDOW], excludes=contents.UNUSED_MODULES)
else:
    found = Analysis(
        [WINDOW, CONSOLE],
        pathex=[str(ROOT)],
        hiddenimports=contents.modules(),
        datas=[*contents.data(), (str(Path(CONF["distpath"], "LICENCES.txt")), ".")],
        binaries=contents.speech_libraries(),
        excludes=contents.UNUSED_MODULES,
    )
code = PYZ(found.pure)
binaries = contents.slimmed(contents.wanted(found.binaries), Path(CONF["workpath"]))
data = contents.wanted(found.datas)
if options.portable:
    contents.check_portable(binaries)


def starting_at(script):
    """PyInstaller's own start-up scripts, then this one."""
    other = CONSOLE if script == WINDOW else WINDOW
    return [entry for entry in found.scripts if entry[1] != other]


def windows_app(name, script, description):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    words = {
        "ProductName": "Hardway",
        "ProductVersion": __version__,
        "FileDescription": description,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": NOTICE,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    EXE(
        *(code, starting_at(script), binaries, data),
        name=name,
        cdict=COMPRESSED,
        console=script == CONSOLE,
        icon=str(contents.SPRITES / "icon.ico"),
        manifest=str(contents.APP / "hardway.manifest"),
        version=info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english]
        ),
    )


if sys.platform == "win32":
    windows_app("Hardway", WINDOW, "Hardway")
    windows_app("craps", CONSOLE, "Hardway in words")
elif sys.platform == "darwin":
    # A folder, because a one-file program in a bundle is unpacked at every start.
    program = EXE(code, starting_at(WINDOW), name="craps", console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(program, binaries, data, name="Hardway"),
        name="Hardway.app",
        icon=str(contents.SPRITES / "icon.icns"),
        version=__version__,
        bundle_identifier="hardway.craps",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.dice-games",
            "NSAppleEventsUsageDescription": "Hardway speaks through VoiceOver.",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": NOTICE,
        },
    )
else:
    EXE(code, starting_at(WINDOW), binaries, data, name="craps", cdict=COMPRESSED)
