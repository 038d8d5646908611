#!/usr/bin/env bash
# hashes.sh COMMAND...: starts coilctl by that command for each line of hashes.txt, and compares the last Scene's hash.
# No bot steers in any of them: a parade follows its tracks, and a replay is run again from its Inputs.
# The replays in released/ were recorded by 0.2.0, and must never be recorded again.
set -euo pipefail
cd "$(dirname "$0")"

passed=0
failed=0
while read -r pinned line; do
    read -ra arguments <<<"$line"
    hash=$("$@" "${arguments[@]}" | grep -oiP 'hash\W+\K[0-9a-f]{16}')
    if [[ $hash == "$pinned" ]]; then
        ((++passed))
    else
        ((++failed))
        echo "$line: $hash, not $pinned"
    fi
done <hashes.txt
echo "$passed hashes hold, $failed differ"
((passed > 0 && failed == 0))
