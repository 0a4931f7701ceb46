# Sourced by editor/run, tests/run and .ci/run, from the project's root.

# The names of the installed packages and of those that they provide, one to a line.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr , '\n' | awk '{ print $1 }'
}

# missing_packages JOB...: what packages.txt lists for those jobs and this machine lacks, one to a line.
missing_packages() {
    local job entry package installed
    installed=$(installed_packages)
    for job in "$@"; do
        for entry in $(sed -n "s/^$job //p" resources/packaging/packages.txt); do
            package=${entry%%|*}
            if grep -qxF "$package" <<<"$installed"; then
                continue
            fi
            if [[ $entry == *'|'* && -z $(apt-cache show "$package" 2>/dev/null) ]]; then
                package=${entry##*|}
            fi
            grep -qxF "$package" <<<"$installed" || echo "$package"
        done
    done
}

# install_packages JOB...: installs those. With nothing missing it asks for no password.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. See resources/packaging/packages.txt." >&2
        return
    fi
    if [[ -z $(missing_packages "$@") ]]; then
        return
    fi
    local missing as_root=()
    ((EUID == 0)) || as_root=(sudo)
    echo "Some packages are missing, so apt installs them."
    "${as_root[@]}" apt-get update -qq
    mapfile -t missing < <(missing_packages "$@") # Only now does apt know which names the distribution has.
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# clang_tool NAME: the program of that name from Clang 16, or else from the distribution's own, newer Clang.
clang_tool() {
    command -v "$1-16" || command -v "$1"
}

# build TARGET [CMAKE_OPTION...]
build() {
    local options=("${@:2}")
    if [[ ! -e build/CMakeCache.txt ]]; then
        echo "The first build takes a few minutes. Later ones do only what has changed."
        options+=(-G Ninja)
        command -v mold >/dev/null && options+=(-DCMAKE_{EXE,SHARED,MODULE}_LINKER_FLAGS=-fuse-ld=mold)
    fi
    cmake -B build --log-level=WARNING "${options[@]}"
    NINJA_STATUS='[%p, step %f of %t, %e s] ' cmake --build build --target "$1" --parallel "$(nproc)"
}
