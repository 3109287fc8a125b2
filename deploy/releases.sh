# shellcheck shell=bash disable=SC2154
# The checks of compatibility with earlier releases, for ./fallweise, which sets root, target and profile.

content_ids() {
  build_rust --bin fallweise-exercises
  "$target/$profile/fallweise-exercises" content-ids
}

check_protos_against() {
  local commit=$1
  local before=$target/released
  rm -rf "$before" && mkdir -p "$before"
  git -C "$root" archive "$commit" buf.yaml proto | tar -x -C "$before"
  buf breaking "$root" --against "$before"
}

check_migrations_against() {
  local commit=$1
  local changed
  changed=$(git -C "$root" diff --name-only --no-renames --diff-filter=a "$commit" -- 'services/*/migrations/*')
  [[ -z $changed ]] || fail "a released migration was changed or removed; add a new one instead:"$'\n'"$changed"
}

check_content_ids() {
  local current vanished
  current=$(content_ids)
  vanished=$(LC_ALL=C sort -u "$root"/tests/releases/*/content-ids.txt | LC_ALL=C comm -23 - <(echo "$current"))
  [[ -z $vanished ]] || fail "learners have stored these content ids, which no longer exist:"$'\n'"$vanished"
}

check_promises() {
  local released
  released=$(sed '/^#/d' "$root/proto/released")
  git -C "$root" cat-file -e "$released^{commit}" || fail "the released commit $released is not in this clone; run git fetch --unshallow"
  check_protos_against "$released"
  check_migrations_against "$released"
  check_content_ids
}

# Makes the checked-out commit the release that later ones are held to.
record_release() {
  local commit
  [[ -z $(git -C "$root" status --porcelain) ]] || fail "commit your changes first"
  commit=$(git -C "$root" rev-parse --short HEAD)
  export FALLWEISE_RELEASE_DIR=$root/tests/releases/$commit
  mkdir "$FALLWEISE_RELEASE_DIR"
  content_ids >"$FALLWEISE_RELEASE_DIR/content-ids.txt"
  run_tests browser --config e2e/release
  printf '%s\n%s\n' "$(head -n 1 "$root/proto/released")" "$commit" >"$root/proto/released"
  echo "Commit proto/released and tests/releases/$commit."
}
