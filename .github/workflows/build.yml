# Tests on Debian, and builds an installer for each system. A tag such as v0.1.0 attaches them to its release.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      # Without git, the checkout would be a plain folder.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: build/packages/*.deb
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: scripts/package
      - name: Try the programs in the disk image
        run: |
          hdiutil attach build/packages/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cd "$RUNNER_TEMP/image/AIK Connector.app/Contents/MacOS"
          ./aik call manual searchDocs '{"query":"audit"}'
          ./aik-desktop --version
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: build/packages/*.dmg
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}\build\vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v5
      # vcpkg builds Qt, which takes hours without this. The key is new each time, since vcpkg's ports move on.
      - uses: actions/cache@v5
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ github.run_id }}
          restore-keys: vcpkg-
      - name: Build the installer
        shell: cmd
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1
          set "VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%"
          cmake --preset windows -DVCPKG_INSTALL_OPTIONS=--clean-after-build || exit /b 1
          cmake --build build/windows --target package
      - name: Install it and try the programs
        run: |
          Start-Process -Wait -FilePath (Get-Item build/packages/*.exe).FullName -ArgumentList '/S'
          & "$env:ProgramFiles\AIK Connector\aik.exe" call manual searchDocs '{"query":"audit"}'
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: build/packages/*.exe
          if-no-files-found: error

  release:
    # One system's failure does not hold back the others' installers.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' }}
    needs: [linux, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: installers
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" installers/* --clobber
