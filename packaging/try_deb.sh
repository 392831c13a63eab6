#!/bin/bash
# Installs the .deb in a bare Debian with no Python, plays a game there, and removes it again.
# usage, as root on Debian:  [EARLIER=OLD.deb] packaging/try_deb.sh FILE.deb FOLDER [DEBIAN RELEASE]
# With EARLIER, it then installs that release and upgrades it.
# FOLDER keeps the bare system for the next time; each run starts from a copy of it.
set -euo pipefail
# shellcheck source=packaging/trying.sh
source "$(dirname "$0")/trying.sh"
(($# >= 2)) || fail "usage: $0 FILE.deb FOLDER [DEBIAN RELEASE]"
isolate "$@"
folder=$(realpath -m "$2")

ohhell() { inside chroot --userspec=1000:1000 / env HOME=/home/player ohhell "$@"; }
apt_get() { inside DEBIAN_FRONTEND=noninteractive apt-get -qq --yes "$@" >>"$folder/apt.log"; }
install_package() {
  cp "$1" "$root/tmp/ohhell.deb"
  apt_get install --no-install-recommends /tmp/ohhell.deb
}

need imagemagick
mkdir -p "$folder"
debian "$folder/bare" "${3:-bookworm}"
rm -rf --one-file-system "$folder/used" "$folder/apt.log"
cp -a "$folder/bare" "$folder/used"
enter "$folder/used"
install -d -o 1000 -g 1000 "$root/home/player"

step "Installing, with nothing but what the package depends on"
apt_get -o Acquire::Check-Valid-Until=false update
install_package "$1"
[ ! -e "$root/usr/bin/python3" ] || fail "Python was installed"

step "The self-test, without a screen and with one"
DISPLAY='' ohhell --self-test
ohhell --self-test

step "A game with real keys"
play Ann Søren Cara
screenshot "$folder/game.png"
close_window

step "The menu entry and the file type"
apt_get install --no-install-recommends desktop-file-utils libglib2.0-bin shared-mime-info
inside desktop-file-validate /usr/share/applications/ohhell{,-open}.desktop
cp "$repository/tests/data/format-1/game.ohhell" "$root/tmp/a game.ohhell"
before=$(ohhell list | wc -l)
inside chroot --userspec=1000:1000 / env HOME=/home/player gio open "/tmp/a game.ohhell"
eventually "the file's game in the library" has_more_games "$before"
eventually "the window" has_keyboard
xdotool key alt+F4

step "Removing"
apt_get purge ohhell
[ ! -e "$root/usr/lib/ohhell" ] || fail "files were left behind"
[ -s "$root/home/player/.local/share/ohhell/library.sqlite3" ] || fail "the games are gone"

if [ -n "${EARLIER:-}" ]; then
  rm -r "$root/home/player/.local/share/ohhell"
  cp "$repository/tests/data/format-1/rows.csv" "$root/tmp/"
  try_upgrade "$EARLIER" "$1" /tmp/rows.csv
fi
step "All passed"
