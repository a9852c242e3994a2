#!/usr/bin/env bash
# Debian systems in a folder, for checks that need another release or a clean machine. Sourced after packages.sh.
# AIK_ROOTS names another place for them than build/roots, and AIK_MIRROR another mirror than debootstrap's.

roots=${AIK_ROOTS:-$PWD/build/roots}

# make_root NAME SUITE: makes a minimal system of that release, unless it is there.
make_root() {
    local root=$roots/$1
    [[ ! -d $root ]] || return 0
    install_packages debian-archive-keyring debootstrap
    mkdir -p "$roots/downloads"
    remove_root "$1.partial"
    as_root unshare --mount debootstrap --variant=minbase --cache-dir="$roots/downloads" \
        "$2" "$root.partial" ${AIK_MIRROR:+"$AIK_MIRROR"} >&2
    # Packages must not start their daemons.
    printf '#!/bin/sh\nexit 101\n' | as_root install -m 755 /dev/stdin "$root.partial/usr/sbin/policy-rc.d"
    as_root mv "$root.partial" "$root"
}

remove_root() {
    as_root rm -rf --one-file-system "${roots:?}/${1:?}"
}

# in_root NAME COMMAND...: runs a command there as root. Its mounts and processes end with it. Of the environment it
# gets only what downloads need: proxies, npm's settings and extra certificates.
in_root() {
    local root=$roots/$1 name
    local environment=(PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8)
    shift
    for name in $(compgen -e | grep -iE '^((https?|no)_proxy|npm_config_registry)$'); do
        environment+=("$name=${!name}")
    done
    if [[ -f ${NODE_EXTRA_CA_CERTS:-} ]]; then
        as_root cp "$NODE_EXTRA_CA_CERTS" "$root/etc/extra-ca.crt"
        environment+=(NODE_EXTRA_CA_CERTS=/etc/extra-ca.crt)
    fi
    as_root cp /etc/hosts /etc/resolv.conf "$root/etc"
    # Unlike chroot, pivot_root lets tests make namespaces. The shell stays, as process 1, to collect orphans.
    # shellcheck disable=SC2016
    as_root unshare --mount --pid --kill-child env -i "${environment[@]}" bash -ec '
        mount --bind "$0" "$0"
        cd "$0"
        mount -t proc proc proc
        mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
        mount -t tmpfs tmpfs dev/shm
        pivot_root . mnt
        umount --lazy /mnt
        cd /
        "$@" || exit' "$root" "$@"
}
