#!/usr/bin/env bash
# Runs a program on an X server of its own, with a window manager, no sound card and empty user folders.
# It has no session bus, unless COIL_TEST_BUS asks for an empty one of its own.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' "$0" --inside "$@"
fi
shift

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data XDG_CACHE_HOME=$home/cache XDG_RUNTIME_DIR=$home
export QT_QPA_PLATFORM=xcb SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
export COIL_PARTY_ADDRESS=127.0.0.1 # A test that presses "Invite phones" must not listen on a real network.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$home/test-bus
unset LANGUAGE WAYLAND_DISPLAY QT_SCALE_FACTOR

mkfifo "$home/ready"
openbox --sm-disable --startup "sh -c 'echo > $home/ready'" >/dev/null 2>&1 &
servers=("$!")
trap 'kill "${servers[@]}"; rm -rf "$home"' EXIT
read -r -t 30 <>"$home/ready"
if [[ -v COIL_TEST_BUS ]]; then
    dbus-daemon --config-file="$(dirname "$0")/bus.conf" --address="$DBUS_SESSION_BUS_ADDRESS" --print-address \
        >"$home/ready" 2>/dev/null &
    servers+=("$!")
    read -r -t 30 <>"$home/ready"
fi
"$@"
