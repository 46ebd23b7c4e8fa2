# Sourced by the Unity suites and the benchmark. It finds or installs the .NET SDK 8 and Mono, and compiles C#.
set -euo pipefail
export PYTHONDONTWRITEBYTECODE=1 DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
unity=$root/bindings/unity
target=${CARGO_TARGET_DIR:-$root/target}
out=$target/unity/bin
source "$root/release/tools.sh"
tools=$tool_cache
mkdir -p "$out"

# install FOLDER PACKAGE
install() {
  from_conda_forge "$tools/$1" "$2" ||
    missing "the .NET SDK 8 and Mono (Debian: mono-devel) on the PATH, or micromamba to install them."
}

# The SDK 8 is the last that ships the reference assemblies of .NET Standard 2.1, so nothing comes from NuGet.
use_dotnet() {
  dotnet=$1
  [ -x "$dotnet" ] || return 1
  export DOTNET_ROOT=$(dirname "$(readlink -f "$dotnet")")
  compiler=$(ls "$DOTNET_ROOT"/sdk/8.*/Roslyn/bincore/csc.dll 2>/dev/null | tail -n 1) &&
    standard=$(ls "$DOTNET_ROOT"/packs/NETStandard.Library.Ref/2.1.*/ref/netstandard2.1/netstandard.dll 2>/dev/null | tail -n 1)
}

use_mono() {
  mono=$1
  [ -x "$mono" ] && [ -f "$(dirname "$(readlink -f "$mono")")/../lib/mono/4.5/Facades/netstandard.dll" ]
}

use_dotnet "$(command -v dotnet)" || use_dotnet "$tools/dotnet/lib/dotnet/dotnet" ||
  { install dotnet dotnet-sdk=8 && use_dotnet "$tools/dotnet/lib/dotnet/dotnet"; }
use_mono "$(command -v mono)" || use_mono "$tools/mono/bin/mono" || { install mono mono && use_mono "$tools/mono/bin/mono"; }

# compile NAME ARGUMENT...: builds $out/NAME as Unity would, in C# 9 on .NET Standard 2.1, with warnings as errors.
compile() {
  local kind=library
  if [[ $1 == *.exe ]]; then
    kind=exe
    echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' >"$out/${1%.exe}.runtimeconfig.json"
  fi
  DOTNET_TieredPGO=0 "$dotnet" "$compiler" -nologo -noconfig -nostdlib -langversion:9 -warn:9999 -warnaserror -optimize -deterministic \
    -debug:portable -lib:"$out" -r:"$standard" -target:$kind -out:"$out/$1" "${@:2}"
}

compile_core() {
  compile Terrace.Core.dll -unsafe -doc:"$out/Terrace.Core.xml" -recurse:"$unity/Core/*.cs"
}

# Builds the API, the stand-in for Unity, the editor's components, and the tests with the samples and the guide's code.
compile_tests() {
  local references=(-r:Terrace.Core.dll -r:UnityEngine.dll) guide=$out/guide
  rm -rf "$guide" && mkdir "$guide"
  python3 "$unity/Tests~/extract.py" guide "$guide" "$root"/docs/unity*.md "$root/docs/csharp.md"
  compile_core &
  compile UnityEngine.dll -recurse:"$unity/Tests~/StandIn/*.cs"
  wait $!
  compile Terrace.Unity.dll "${references[@]}" -define:UNITY_EDITOR -doc:"$out/Terrace.Unity.xml" -recurse:"$unity/Runtime/*.cs"
  compile Terrace.Editor.dll "${references[@]}" -r:Terrace.Unity.dll -recurse:"$unity/Editor/*.cs"
  compile Terrace.Tests.exe -unsafe "${references[@]}" -r:Terrace.Unity.dll -r:Terrace.Editor.dll \
    "$unity"/Tests~/*.cs -recurse:"$unity/Tests~/Api/*.cs" -recurse:"$unity/Tests~/Components/*.cs" \
    -recurse:"$unity/Samples~/*.cs" "$guide"/*.cs
}

# run mono|dotnet PROGRAM ARGUMENT...: runs $out/PROGRAM with the release build of the native library.
run() {
  LD_LIBRARY_PATH=$target/release${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "${!1}" "$out/$2" "${@:3}"
}
