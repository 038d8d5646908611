#!/usr/bin/env bash
# hashes.sh COMMAND...: starts coilctl by that command for each line of hashes.txt, and compares the last Scene's hash.
# A change to a rule or a bot changes the hash of a `sim`, but never that of a replay.
set -euo pipefail
cd "$(dirname "$0")"

passed=0
failed=0
while read -r pinned line; do
    read -ra arguments <<<"$line"
    hash=$("$@" "${arguments[@]}" --json | grep -oP '"hash":"\K\w+')
    if [[ $hash == "$pinned" ]]; then
        ((++passed))
    else
        ((++failed))
        echo "$line: $hash, not $pinned"
    fi
done <hashes.txt
echo "$passed hashes hold, $failed differ"
((passed > 0 && failed == 0))
