"""`metas.py write|check PACKAGE`: the .meta of each file and folder that Unity sees.

Scenes refer to scripts by GUID, so a .meta is written once, and moves with its file ever after.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

IMPORTERS = {
    ".cs": "MonoImporter",
    ".asmdef": "AssemblyDefinitionImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
    ".txt": "TextScriptImporter",
}

# For each folder of Plugins: the library's name, Unity's name for the platform, its CPU, and the editor that loads it.
PLUGINS = {
    "linux": ("libterrace.so", "Standalone: Linux64", "x86_64", "Linux"),
    "windows": ("terrace.dll", "Standalone: Win64", "x86_64", "Windows"),
    "macos": ("libterrace.dylib", "Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "android-arm64": ("libterrace.so", "Android: Android", "ARM64", None),
    "android-armv7": ("libterrace.so", "Android: Android", "ARMv7", None),
    "ios": ("libterrace.a", "iPhone: iOS", "ARM64", None),
    "webgl": ("libterrace.a", "WebGL: WebGL", None, None),
}

# How a Mac library for one processor begins: Mach-O's magic number, and the CPU type. A universal one begins otherwise.
ONE_CPU_MACH_O = {bytes.fromhex("cffaedfe 07000001"): "x86_64", bytes.fromhex("cffaedfe 0c000001"): "ARM64"}


def visible(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        # A sample is seen once it is imported, and would get new GUIDs at each import.
        if path.name == "Samples~":
            yield from visible(path)
        elif not path.name.startswith(".") and not path.name.endswith("~"):
            yield path
            if path.is_dir():
                yield from visible(path)


def meta_of(path: Path) -> Path:
    return path.with_name(path.name + ".meta")


def platform_entry(platform: str, enabled: bool, settings: dict[str, str]) -> str:
    lines = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return f"  - first:\n      {platform}\n    second:\n      enabled: {int(enabled)}\n      settings:{lines}\n"


def plugin_settings(folder: str, library: Path) -> str:
    _, platform, cpu, editor = PLUGINS[folder]
    if folder == "macos":
        cpu = ONE_CPU_MACH_O.get(library.read_bytes()[:8], cpu)
    in_editor = {"CPU": cpu or "AnyCPU", "DefaultValueInitialized": "true", "OS": editor or "AnyOS"}
    return (
        "  serializedVersion: 2\n  iconMap: {}\n  executionOrder: {}\n  defineConstraints: []\n  isPreloaded: 0\n"
        "  isOverridable: 0\n  isExplicitlyReferenced: 0\n  validateReferences: 1\n  platformData:\n"
        + platform_entry("Any: ", False, {})
        + platform_entry("Editor: Editor", editor is not None, in_editor)
        + platform_entry(platform, True, {"CPU": cpu} if cpu else {})
    )


def new_meta(package: Path, path: Path) -> str:
    relative = path.relative_to(package)
    guid = hashlib.sha256(f"terrace/{relative.as_posix()}".encode()).hexdigest()[:32]
    importer, settings = IMPORTERS.get(path.suffix, "DefaultImporter"), ""
    if path.is_dir():
        importer = "folderAsset: yes\nDefaultImporter"
    elif relative.parts[0] == "Plugins":
        importer, settings = "PluginImporter", plugin_settings(relative.parts[1], path)
    elif path.suffix == ".cs":
        settings = "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n"
    return (
        f"fileFormatVersion: 2\nguid: {guid}\n{importer}:\n  externalObjects: {{}}\n{settings}"
        "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
    )


def write(package: Path) -> None:
    for path in list(visible(package)):
        if path.suffix != ".meta" and not meta_of(path).exists():
            meta_of(path).write_bytes(new_meta(package, path).encode())


def faults(package: Path) -> Iterator[str]:
    owners: dict[str, Path] = {}
    for path in visible(package):
        if path.suffix != ".meta":
            if not meta_of(path).exists():
                yield f"{path} has no .meta"
        elif not path.with_suffix("").exists():
            yield f"{path} describes nothing"
        elif not (found := re.search(r"^guid: ([0-9a-f]{32})$", path.read_text(), re.MULTILINE)):
            yield f"{path} has no GUID"
        elif owners.setdefault(found[1], path) != path:
            yield f"{path} has the GUID of {owners[found[1]]}"


if __name__ == "__main__":
    command, folder = sys.argv[1:]
    if command == "write":
        write(Path(folder))
    sys.exit("\n".join(faults(Path(folder))) or None)
