#!/bin/bash
# Builds the Windows packages from this checkout under Wine, and tries them as a user would.
# usage, as root on Debian with micromamba:
#     [EARLIER=OLD-setup.exe] packaging/try_windows.sh FOLDER [all | build | install | test [ARGS]]
# With EARLIER, `install` goes on to install that release and upgrade it.
# FOLDER becomes a Debian with Wine 10 and Windows Python (3 GB), and is used again the next time.
# The packages land in dist/.
set -euo pipefail
# shellcheck source=packaging/trying.sh
source "$(dirname "$0")/trying.sh"
(($#)) || fail "usage: $0 FOLDER [all | build | install | test [TEST ARGS]]"
isolate "$@"
folder=$(realpath -m "$1")

drive=$folder/ohhell/prefix/drive_c
profile=$drive/users/root
installed="$profile/AppData/Local/Programs/Oh Hell"
start_menu="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Oh Hell.lnk"
program='C:\users\root\AppData\Local\Programs\Oh Hell\ohhell.exe'
python=$(sed -n 's/^  PYTHON: "\(.*\)"/\1/p' "$repository/.github/workflows/release.yml")
version=$(python3 -B -c 'import sys; sys.path.insert(0, sys.argv[1]); import project
print(project.VERSION)' "$repository/packaging")

# pip checks certificates against a file, since Wine cannot check them in Windows' own way.
with_wine() {
  inside env --chdir=/ohhell/prefix/drive_c/source WINEPREFIX=/ohhell/prefix WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' PIP_CERT='C:\certificates.pem' \
    PIP_USE_DEPRECATED=legacy-certs "$@"
}
# Python under Wine cannot use a file for a standard stream, so each is a pipe.
piped() { true | { "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat; }
wine() { piped with_wine wine "$@"; }
do_py() {
  local home="C:\\python$python"
  piped with_wine WINEPATH="$home;$home\\Library\\bin" wine python packaging/do.py "$@"
}
ohhell() { wine "$program" "$@"; }

set_up() {
  need imagemagick nsis rsync unzip git
  # Debian 12's Wine 8 cannot run this Qt.
  debian "$folder" trixie --include=wine,wine64,fonts-dejavu-core
  enter "$folder"
  mkdir -p "$drive/source"
  # Wine's services stay up, or they would hold the pipes of whichever command started them.
  with_wine wineserver --persistent
  with_wine wine wineboot >"$folder/ohhell/wineboot.log" 2>&1
  trap 'with_wine wineserver --kill' EXIT
  if [ ! -f "$drive/python$python/python.exe" ]; then
    step "Fetching Python for Windows"
    micromamba create -qy -p "$drive/python$python" --platform win-64 -c conda-forge "python=$python"
    # Wine would take this for Lib.
    rm -rf "$drive/python$python/lib"
  fi
  cp /etc/ssl/certs/ca-certificates.crt "$drive/certificates.pem"
  # The filter lets a folder go that the checkout no longer has, with its compiled files.
  rsync -a --delete --exclude={/.git,/.venv,/build,/dist,'.*_cache',.hypothesis} \
    --filter='-p __pycache__' "$repository/" "$drive/source/"
}

build() {
  step "Building"
  do_py build --bundle-only
  python3 -B "$drive/source/packaging/for_windows.py"
  mkdir -p "$repository/dist"
  cp "$drive/source/dist/ohhell-$version-windows-"* "$repository/dist/"
}

setup_exe() { wine "C:\\source\\dist\\ohhell-$version-windows-setup.exe" "$@"; }
in_registry() { wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1; }
is_gone() { [ ! -e "$1" ]; }
not() { ! "$@"; }

install_and_play() {
  rm -rf "$installed" "$start_menu" "$profile/AppData/Local/ohhell" "$drive/portable"
  local keys=('Classes\.ohhell' 'Classes\OhHell.Game'
    'Microsoft\Windows\CurrentVersion\Uninstall\OhHell')
  local key before

  step "Installing, and the self-test"
  setup_exe /S
  [ -f "$start_menu" ] || fail "no Start menu entry"
  for key in "${keys[@]}"; do in_registry "$key" || fail "$key is not in the registry"; done
  ohhell --self-test

  step "A game with real keys"
  play Ann Søren Cara
  screenshot "$folder/ohhell/game.png"

  step "Upgrading is refused while the program is open"
  touch "$installed/_internal/old.dll"
  if setup_exe /S; then fail "the installer did not refuse"; fi
  [ -f "$installed/_internal/old.dll" ] || fail "the installer removed files"
  close_window

  step "Upgrading"
  setup_exe /S
  is_gone "$installed/_internal/old.dll" || fail "a file of the old version is left"
  has_the_game Ann Søren Cara || fail "the upgrade lost the game"

  step "Opening a .ohhell file as a double-click does"
  cp "$repository/tests/data/format-1/game.ohhell" "$drive/Søren's game.ohhell"
  before=$(ohhell list | wc -l)
  # Windows looks at the user's file types and the machine's; Wine only at the machine's.
  for key in "${keys[@]:0:2}"; do
    wine reg copy "HKCU\\Software\\$key" "HKLM\\Software\\$key" /s /f
  done
  wine start /wait "C:\\Søren's game.ohhell" &
  window_process=$!
  # The window first: a command that ends up starting Wine's desktop hangs until that closes.
  eventually "the window" has_keyboard
  eventually "the file's game in the library" has_more_games "$before"
  close_window
  for key in "${keys[@]:0:2}"; do wine reg delete "HKLM\\Software\\$key" /f; done

  step "Uninstalling"
  wine "${program%\\*}\\uninstall.exe" /S
  # The uninstaller hands over to a copy of itself, and returns at once.
  eventually "the program's folder to go" is_gone "$installed"
  eventually "the Start menu entry to go" is_gone "$start_menu"
  for key in "${keys[@]}"; do eventually "$key to go" not in_registry "$key"; done

  step "The portable zip, which finds the game that the uninstaller left alone"
  unzip -q "$drive/source/dist/ohhell-$version-windows-portable.zip" -d "$drive/portable"
  local program='C:\portable\ohhell\ohhell.exe'
  ohhell --self-test
  has_the_game Ann Søren Cara || fail "uninstalling lost the game"
}

install_package() {
  cp "$1" "$drive/setup.exe"
  wine 'C:\setup.exe' /S
}

upgrade() {
  [ -n "${EARLIER:-}" ] || return 0
  rm -rf "$installed" "$profile/AppData/Local/ohhell"
  try_upgrade "$EARLIER" "$drive/source/dist/ohhell-$version-windows-setup.exe" \
    'C:\source\tests\data\format-1\rows.csv'
}

run_tests() {
  step "The tests, on the versions that are shipped"
  do_py test --pinned "$@"
}

case ${2:-all} in
  all) set_up; build; install_and_play; upgrade; run_tests ;;
  build) set_up; build ;;
  install) set_up; install_and_play; upgrade ;;
  test) set_up; run_tests "${@:3}" ;;
  *) fail "$2 is not all, build, install or test" ;;
esac
step "All passed"
