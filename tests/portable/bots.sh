#!/usr/bin/env bash
# bots.sh COMMAND...: prints the last hash of bots' matches in every mode and on every surface, and the checksums of two
# weeks of daily levels, which a bot picks. These change whenever a bot is tuned, so they are not pinned, but any two
# builds of one source must print the same.
set -euo pipefail

for mode in classic rivals glide cube haunt blaze trails; do
    for surface in plane:40x30 torus:40x30 cube:20; do
        echo -n "$mode $surface "
        "$@" sim "$mode" --surface "$surface" --bots 3 --bot hard --seconds 30 --json | grep -oP '"hash":"\K\w+'
    done
done

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
for date in 2027-01-{01..14}; do
    "$@" level convert "daily/$date" "$folder/$date.coil" >/dev/null
done
cd "$folder"
cksum ./*.coil
