#!/usr/bin/env bash
# Usage: refresh.sh LUPDATE LIST_TEXTS FOLDER
# Adds new texts to the catalogues in a folder, as unfinished, and drops those that are gone.
set -euo pipefail

lupdate=$1 list_texts=$2 folder=$(realpath "$3")
cd "$(dirname "$0")/../.."

declared=$(mktemp --suffix=.cpp)
trap 'rm "$declared"' EXIT
"$list_texts" >"$declared"

for catalogue in "$folder"/*.ts; do
    options=(-locations none -no-obsolete -disable-heuristic sametext -disable-heuristic similartext)
    [[ $catalogue != */en.ts ]] || options+=(-pluralonly) # The sources are English, but for the singulars.
    "$lupdate" "${options[@]}" -tr-function-alias QT_TRANSLATE_NOOP+=Phrase -extensions cpp,h,qml -I . \
        app core hardware qml "$declared" -ts "$catalogue"
done
