#!/usr/bin/env bash
# The Debian packages that the project needs, and how they get installed. Sourced by the other scripts.
# shellcheck disable=SC2034

build_packages=(
    ca-certificates cmake g++ ninja-build
    libcli11-dev libcurl4-openssl-dev libgl-dev libmd4c-dev libmimalloc-dev libsqlite3-dev libtomlplusplus-dev
    libvalijson-dev libyaml-dev nlohmann-json3-dev
    qt6-base-dev qt6-httpserver-dev qt6-l10n-tools qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-websockets-dev qtkeychain-qt6-dev
    fonts-dejavu-core libsecret-1-0 qt6-qpa-plugins qt6-translations-l10n
    curl
)
test_packages=(
    ccache clang clang-format clang-tidy dbus gnome-keyring git libglib2.0-bin openssl shellcheck xauth xvfb
    appstream desktop-file-utils libclang-rt-dev libsecret-tools llvm man-db python3 tinyproxy-bin
)
bench_packages=(nginx-light time wrk xdotool)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing. With Homebrew it installs what the build needs, and
# elsewhere it lists them and lets the build try.
install_packages() {
    if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
        brew bundle --no-upgrade --file resources/packaging/macos/Brewfile >&2
        return
    fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. If the build fails, install what these Debian packages provide:" >&2
        echo "$*" | fold -s -w 100 | sed 's/^/    /' >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort | tail -n 1) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Some packages are missing. Run this as root, then try again:" >&2
        echo "    apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
        return 1
    fi
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Puts Node.js 22, which the MCP conformance suite needs and Debian 12 lacks, on the PATH, and installs the
# tests' npm packages.
install_node() {
    local prefix=$PWD/build/node
    export PATH="$prefix/node_modules/.bin:$prefix/node-only:$PATH"
    if ! node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; then
        if command -v micromamba >/dev/null; then
            micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge nodejs=22 >&2
            # The environment has its own openssl and more, which must not hide the system's.
            mkdir -p "$prefix/node-only"
            ln -sf "$prefix"/bin/{node,npm} "$prefix/node-only"
        else
            command -v npm >/dev/null || install_packages npm
            npm install --prefix "$prefix" --no-audit --no-fund node@22 >&2
        fi
        hash -r
    fi
    if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
        npm ci --prefix tests --no-audit --no-fund >&2
    fi
}

# Configures a CMake preset and builds it, with no more jobs than memory allows: one can take 2 GiB.
build_preset() {
    local preset=$1 jobs memory_jobs
    shift
    jobs=$(getconf _NPROCESSORS_ONLN)
    memory_jobs=$(awk '/^MemTotal/ { print int($2 / 2000000) }' /proc/meminfo 2>/dev/null || echo "$jobs")
    ((memory_jobs >= jobs)) || jobs=$((memory_jobs > 0 ? memory_jobs : 1))
    cmake --preset "$preset" --log-level=WARNING "$@" >/dev/null
    cmake --build "build/$preset" --parallel "$jobs" -- -k 0 >&2
}
