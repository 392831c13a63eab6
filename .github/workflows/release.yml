# A tag such as v1.2.3 tests, builds and publishes. Run by hand, it stops short of publishing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The newest that the pinned PySide6 takes. It comes from conda-forge, which builds every security
  # release. The runners' own Python for Windows and macOS gets none once a series is two years old.
  PYTHON: "3.13"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: The tag names the program's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c 'import ohhell_desktop; print(ohhell_desktop.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, and the version is $version."
            exit 1
          fi

  linux:
    needs: version
    uses: ./.github/workflows/checks.yml
    with:
      keep-packages: true

  windows:
    needs: version
    runs-on: windows-2025
    timeout-minutes: 90
    defaults:
      run:
        # Git's bash can take signtool's /options for paths, and rewrite them.
        shell: pwsh
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: ohhell
          create-args: --channel conda-forge python=${{ env.PYTHON }}
          init-shell: powershell
      - run: choco install nsis --yes --no-progress
      - run: python packaging/do.py test --pinned
      - name: Install the signing tool
        if: vars.WINDOWS_SIGN_SETUP != ''
        env:
          SETUP: ${{ vars.WINDOWS_SIGN_SETUP }}
        run: Invoke-Expression $env:SETUP
      - run: python packaging/do.py build
        env:
          OHHELL_WINDOWS_SIGN: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Install the package and try it
        run: |
          function Invoke-Checked($program, $option) {
            $status = (Start-Process $program $option -Wait -PassThru).ExitCode
            if ($status -ne 0) { throw "$program ended with status $status" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Oh Hell"
          Invoke-Checked (Get-Item dist\*-setup.exe).FullName /S
          Invoke-Checked "$folder\ohhell.exe" '--self-test'
          Invoke-Checked "$folder\uninstall.exe" /S
          if (Test-Path "$folder\ohhell.exe") { throw "The program is still installed." }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        # Only a login shell has the environment's Python.
        shell: bash -eo pipefail -l {0}
    env:
      SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: ohhell
          create-args: --channel conda-forge python=${{ env.PYTHON }}
          init-shell: bash
      - run: python packaging/do.py test --pinned
      - name: Load the certificate
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db file=$RUNNER_TEMP/certificate.p12
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$file" -P "$PASSWORD" -f pkcs12 -T /usr/bin/codesign -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          rm "$file"
          # codesign takes any part of a name that only one certificate has.
          echo "OHHELL_MACOS_SIGNER=Developer ID Application" >>"$GITHUB_ENV"
      - run: python packaging/do.py build
      - name: Have Apple notarise it
        if: env.SIGN == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool submit dist/*.dmg --wait \
            --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
          # This is what fails when Apple has said no.
          xcrun stapler staple dist/*.dmg
      - name: Open the disk image and try it
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Oh Hell.app/Contents/MacOS/ohhell" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  publish:
    # A system that fails has uploaded nothing, and the others' packages go out without it.
    if: >-
      !cancelled() && needs.version.result == 'success'
      && github.ref_type == 'tag' && github.event_name == 'push'
    needs: [version, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the files and their checksums to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum ohhell* >SHA256SUMS.txt
          # When a failed job is run again, its packages join the release that is there.
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ohhell* SHA256SUMS.txt --clobber
          else
            gh release create "$GITHUB_REF_NAME" ohhell* SHA256SUMS.txt \
              --verify-tag --generate-notes --title "Oh Hell ${GITHUB_REF_NAME#v}"
          fi
