#!/usr/bin/env bash
# Runs the action's steps and the pre-commit hook against an archive: tests/archive_test.sh ARCHIVE
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
archive=$(readlink -f "$1")
"$project/scripts/setup" hooks
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export RUNNER_TEMP="$work/runner temp" GITHUB_PATH=$work/path PRE_COMMIT_HOME=$work/pre-commit
action=$project/packaging/action

# expect STATUS PATTERN COMMAND...
expect() {
  local status=0
  "${@:3}" >"$work/said" 2>&1 || status=$?
  if [ $status -eq "$1" ] && grep -qE -- "$2" "$work/said"; then return; fi
  echo "FAILED: ${*:3} ended with $status, and not with $1 and $2:"
  cat "$work/said"
  exit 1
}

version=$(basename "$archive" | cut -d- -f2)
mkdir -p "$RUNNER_TEMP" "$work/releases/download/v$version" "$work/club/my quizzes"
ln -s "$archive" "$work/releases/download/v$version/"
cd "$work/club"
cp "$project/tests/archive/win.yaml" "my quizzes/"

expect 2 "could not be fetched" env RELEASES="file://$work/nowhere" "$action" install
expect 0 "caxton $version" env RELEASES="file://$work/releases" "$action" install
expect 0 "caxton $version" env ARCHIVE="$archive" "$action" install
export PATHS='"my quizzes"' OPTIONS=--strict
expect 0 "1 supported" "$action" check
expect 0 results ls "$RUNNER_TEMP/caxton-cache"
expect 0 "caxton-pdfs/win.pdf" "$action" build
expect 2 "touch" env PATHS="\$(touch\\ run)" "$action" check
[ ! -e run ]

while IFS=: read -r page link; do
  [ -e "$(dirname "$page")/${link#](}" ] || { echo "FAILED: $page links to ${link#](}, which the archive lacks"; exit 1; }
done < <(grep -rEo --include='*.md' '\]\([^)#:]+[)#]' "$RUNNER_TEMP/caxton/share/doc/caxton" | grep -v '/exercises/.*md:' | sed 's/.$//')

git init -q
mkdir "$work/hooks"
cp "$project/.pre-commit-hooks.yaml" "$work/hooks/"
git -C "$work/hooks" init -q
git -C "$work/hooks" add .
git -C "$work/hooks" -c user.name=test -c user.email=test@example.org commit -qm Hooks
PATH=$(head -n 1 "$GITHUB_PATH"):$PATH
export CAXTON_CACHE=$work/cache
git add .
expect 0 Passed pre-commit try-repo "$work/hooks" caxton

echo "- {fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate in 1, solution: Rd7}" >"my quizzes/wrong.yaml"
git add .
expect 1 "goal-not-met" pre-commit try-repo "$work/hooks" caxton
expect 1 "^::error file=my quizzes/wrong.yaml,line=1" "$action" check
echo "The action's steps and the hook work."
