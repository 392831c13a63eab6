# shellcheck shell=bash
# shellcheck disable=SC2154
# For try_deb.sh and try_windows.sh: a Debian folder to run things in, a screen, and a short game.
# Each defines `ohhell` as the installed program, and `folder` as the place for what it keeps.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export LC_ALL=C.UTF-8

step() { printf '\n== %s\n' "$*"; }
fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Starts the script again in namespaces of its own, so that no mount and no process outlives it.
isolate() {
  [ "$(id -u)" = 0 ] || fail "run this as root"
  [ $$ = 1 ] || exec unshare --mount --pid --kill-child --mount-proc bash "$0" "$@"
}

need() {
  python3 -B -c 'import sys; sys.path.insert(0, sys.argv[1]); import apt_packages as apt
apt.install(sys.argv[2:])' "$repository/packaging" debootstrap xvfb openbox xdotool x11-utils "$@"
}

# debian FOLDER RELEASE [DEBOOTSTRAP OPTIONS]: makes the folder, unless it is there.
debian() {
  if [ ! -f "$1/etc/debian_version" ] || [ -d "$1/debootstrap" ]; then
    step "Making a bare Debian $2 in $1"
    debootstrap --variant=minbase "${@:3}" "$2" "$1" >/dev/null
  fi
}

# enter FOLDER: from now on, `inside COMMAND` runs there, on a virtual screen.
enter() {
  root=$1
  local number
  read -r number < <(Xvfb -displayfd 1 -screen 0 1366x768x24 -noreset -nolisten tcp)
  export DISPLAY=:$number
  openbox >/dev/null 2>&1 &
  eventually "a window manager" has_window_manager
  mkdir -p "$root/tmp/.X11-unix"
  mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
  mount --rbind /dev "$root/dev"
  mount -t proc proc "$root/proc"
  cp /etc/resolv.conf "$root/etc/"
}

inside() {
  chroot "$root" /usr/bin/env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
    DISPLAY="$DISPLAY" "$@"
}

# eventually WHAT COMMAND
eventually() {
  local deadline=$((SECONDS + 90))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "waited in vain for $1"
    sleep 0.3
  done
}

has_window_manager() { [[ $(xprop -root _NET_SUPPORTING_WM_CHECK) == *'window id'* ]]; }
has_keyboard() { [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == *'Oh Hell'* ]]; }

# has_the_game NAME NAME NAME: whether these three have played the game of `play` to its end.
has_the_game() {
  local totals
  totals=$(ohhell export --all | tr -d '\r' | awk -F, '
    NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
    $at["hand"] == 3 { printf "%s=%s ", $at["player"], $at["total"] }')
  [[ $totals == *"$1=23 $2=22 $3=20 "* ]]
}

has_more_games() { (($(ohhell list | wc -l) > $1)); }

open_window() {
  ohhell "$@" &
  window_process=$!
  eventually "the window" has_keyboard
  sleep 2
}

close_window() {
  xdotool key alt+F4
  wait "$window_process" || fail "the program ended with status $?"
}

# begin_game NAME NAME NAME: plays into the second of three hands, and stops after a slip.
begin_game() {
  open_window new "$@" --ladder 2,1,2
  xdotool key --delay 60 h 1 0 1 0 Return 0 1  0 0 0 0 1
}

# end_game NAME NAME NAME: takes the slip back and plays on to the end.
end_game() {
  xdotool key --delay 60 BackSpace 0 1  s 2 0 1 Return Return 0
  eventually "the totals in the export" has_the_game "$@"
}

# play NAME NAME NAME: a whole game, with a hooked bid and a slip. Leaves the window open.
play() {
  begin_game "$@"
  end_game "$@"
}

# same_games BEFORE.csv AFTER.csv: whether every cell of the first export is in the second.
# Releases may add columns, and word the rules differently.
same_games() {
  python3 - "$@" <<'END'
import csv, sys
before, after = (list(csv.DictReader(open(path, encoding="utf-8"))) for path in sys.argv[1:])
print(f"{len(before)} rows before the upgrade, and {len(after)} after it")
changes = [
    f"row {number}, {column}: {old[column]!r} became {new.get(column)!r}"
    for number, (old, new) in enumerate(zip(before, after, strict=True), 2)
    for column in old
    if column != "rules" and old[column] != new.get(column)
]
sys.exit("\n".join(changes) if changes else 0 if before else "The export is empty.")
END
}

# try_upgrade EARLIER NEWER SHEET, where the script's `install_package` takes the first two, and
# the program reads the third. It starts with nothing installed and no library.
try_upgrade() {
  local earlier
  step "The earlier release imports a sheet, plays one game and leaves another in mid-hand"
  install_package "$1"
  earlier=$(ohhell --version)
  ohhell import "$3"
  play Dave Zoë Finn
  close_window
  begin_game Gus Hélène Ida
  close_window
  ohhell export --all >"$folder/before.csv"

  step "Upgrading from $earlier"
  install_package "$2"
  [ "$(ohhell --version)" != "$earlier" ] || fail "the version has not changed"
  ohhell export --all >"$folder/after.csv"
  same_games "$folder/before.csv" "$folder/after.csv" || fail "the upgrade changed the games"

  step "Undoing and ending the game that was left, and playing another"
  open_window
  end_game Gus Hélène Ida
  screenshot "$folder/upgraded.png"
  close_window
  play Ann Søren Cara
  close_window
}

screenshot() {
  import -window root "$1"
  echo "Look at $1"
}
