#!/usr/bin/env bash
# run.sh BUILD [NAME [ARGS...]]: runs one benchmark, or all, and fails if any target is missed.
set -euo pipefail
shopt -s nullglob

folder=$1/tests/bench
shift
names=()
for program in "$folder"/bench_*; do
    [[ -f $program ]] && names+=("${program##*/bench_}")
done
if (($#)); then
    if [[ ! -x $folder/bench_$1 ]]; then
        echo "No benchmark is called '$1'. There are: ${names[*]}" >&2
        exit 2
    fi
    names=("$1")
    shift
fi

status=0
for name in "${names[@]}"; do
    echo "== $name"
    "$(dirname "$0")/../support/with_display.sh" "$folder/bench_$name" "$@" || status=1
done
exit "$status"
