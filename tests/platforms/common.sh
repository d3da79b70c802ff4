# Shared by the scripts beside it. Each works in build/NAME, and runs from the project's root.
set -euo pipefail
work=$PWD/build/$(basename "$0")
mkdir -p "$work"
mapfile -t sources < <(find csrc -name '*.c')
mapfile -t core < <(find csrc -name '*.c' -not -path 'csrc/binding/*')
strict=(-std=c11 -O3 -Icsrc -Wall -Wextra -Wconversion -Wshadow -Wvla -Werror)
extension=(-shared -DPy_LIMITED_API=0x030B0000 "${sources[@]}")
comparison=(-DROUNDS=300 "${core[@]}" tests/native/compare.c tests/native/kernels.c)

foreign_python() { # conda's name for the platform, folder
    command -v micromamba >/dev/null || { echo "This needs micromamba on the PATH." >&2; exit 1; }
    [ -d "$2/conda-meta" ] ||
        micromamba create -y -q -p "$2" --platform "$1" -c conda-forge python=3.11
}

foreign_packages() { # site-packages, then pip's arguments
    [ -d "$1/pytest" ] || "${PYTHON:-python3}" -m pip -q --disable-pip-version-check install \
        --no-compile --upgrade --only-binary :all: --python-version 3.11 --target "$@" \
        cloudpickle pytest pytest-xdist hypothesis numpy pillow
}

copy_project() {
    rm -rf "$work/tree"
    mkdir "$work/tree"
    cp -R aoc23 aoc23_check benchmarks csrc docs examples tests CHANGELOG.md README.md pyproject.toml "$work/tree"
    rm -f "$work"/tree/aoc23/*.so
}

# An emulator is slow enough without compiling each module at every start.
unset PYTHONDONTWRITEBYTECODE
