# Sourced by editor/run, tests/run and .ci/run, from the project's root.

# install_packages JOB...: installs what packages.txt lists for those jobs and this machine lacks.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. See resources/packaging/packages.txt." >&2
        return
    fi
    local job package missing=() as_root=()
    for job in "$@"; do
        for package in $(sed -n "s/^$job //p" resources/packaging/packages.txt); do
            if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
                missing+=("$package")
            fi
        done
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}"
        ((EUID == 0)) || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

# build TARGET [CMAKE_OPTION...]
build() {
    local options=("${@:2}")
    if [[ ! -e build/CMakeCache.txt ]]; then
        options+=(-G Ninja)
        command -v mold >/dev/null && options+=(-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold)
        command -v ccache >/dev/null && options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi
    cmake -B build --log-level=WARNING "${options[@]}"
    # Without this, ccache passes over every file that uses a precompiled header.
    CCACHE_SLOPPINESS=pch_defines,time_macros cmake --build build --target "$1" --parallel "$(nproc)"
}
