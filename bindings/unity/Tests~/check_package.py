"""`check_package.py PACKAGE CARGO_TOML`: an unpacked tarball says what Unity needs to know."""

import json
import re
import sys
from pathlib import Path

package, cargo = map(Path, sys.argv[1:])
manifest = json.loads((package / "package.json").read_text())
assert f'\nversion = "{manifest["version"]}"\n' in cargo.read_text(), "package.json and Cargo.toml differ in version"
for sample in manifest["samples"]:
    assert list((package / sample["path"]).glob("*.cs")), f"{sample['path']} has no scripts"
    assert list((package / sample["path"]).glob("*.cs.meta")), f"{sample['path']} has no .meta files"

assemblies = {found["name"]: found for found in (json.loads(path.read_text()) for path in package.glob("*/*.asmdef"))}
assert assemblies["Terrace.Core"]["noEngineReferences"] and assemblies["Terrace.Core"]["allowUnsafeCode"]
assert assemblies["Terrace.Unity"]["references"] == ["Terrace.Core", "Unity.InputSystem"]
assert assemblies["Terrace.Editor"]["includePlatforms"] == ["Editor"]


def platforms(library: str) -> list[str]:
    meta = (package / "Plugins" / f"{library}.meta").read_text()
    assert "\nPluginImporter:\n" in meta
    return re.findall(r"- first:\n +(.+)\n +second:\n +enabled: 1", meta)


assert platforms("linux/libterrace.so") == ["Editor: Editor", "Standalone: Linux64"]
assert platforms("ios/libterrace.a") == ["iPhone: iOS"]
assert re.findall(r"CPU: (\w+)", (package / "Plugins/macos/libterrace.dylib.meta").read_text()) == ["ARM64", "ARM64"]
