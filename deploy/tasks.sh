# shellcheck shell=bash disable=SC2034,SC2154
# The longer tasks of ./fallweise, which sets root, target and profile.

api_reference() { buf build --output -#format=json | python3 "$root/tools/api_reference.py"; }

# Runs the contract tests of one service against a deployment of it.
contract() {
  local service=${1:-}
  local url=''
  local data=''
  shift || true
  while (($# >= 2)); do
    case $1 in
      --url) url=$2 ;;
      --data) data=$2 ;;
      *) break ;;
    esac
    shift 2
  done
  [[ $# == 0 && -n $url && $service =~ ^(identity|exercises|analyzer|statistics|billing|bff)$ ]] ||
    fail "usage: ./fallweise contract identity|exercises|analyzer|statistics|billing|bff --url URL [--data DIR]"
  # A secret that the environment lacks comes from the settings of the running installation.
  local settings=${data:-$root/.data}/run/settings.json
  local name
  for name in SIGNING_KEY {BFF,EXERCISES,IDENTITY}_SERVICE_SECRET; do
    printenv "FALLWEISE_$name" >/dev/null && continue
    [[ -f $settings ]] || fail "set FALLWEISE_$name to the test deployment's, or name a running installation with --data"
    export "FALLWEISE_$name=$(sed -n "s/^ *\"$name\": \"\(.*\)\".*/\1/p" "$settings")"
  done
  local url_variable
  url_variable=FALLWEISE_$(tr '[:lower:]' '[:upper:]' <<<"$service")_URL
  export FALLWEISE_CONTRACT_OF=$service
  export "$url_variable=${url%/}"
  cd "$root" && cargo test --locked --workspace --test system contract::
}

# The release programs, the built pages with their modules, and an entry script that builds nothing.
package() {
  profile=release
  build_rust
  build_web
  local folder=$target/package/fallweise
  local name archive
  archive=$target/fallweise-$(uname -sm | tr 'A-Z ' 'a-z-').tar.gz
  rm -rf "$folder" && mkdir -p "$folder"/{bin,web}
  for name in launcher bff identity exercises analyzer statistics billing; do cp "$target/release/fallweise-$name" "$folder/bin/"; done
  cp -R "$root"/web/{build,server.mjs,package.json,package-lock.json,.npmrc} "$folder/web/"
  npm ci --prefix "$folder/web" --omit=dev --ignore-scripts >&2
  cp -R "$root"/{LICENSE,docs} "$root/deploy/prepare.sh" "$folder/"
  cp "$root/deploy/packaged.sh" "$folder/fallweise"
  tar -czf "$archive" -C "$target/package" fallweise
  echo "$archive"
}

# The tests that store uploads and clips, on SeaweedFS.
test_on_s3() {
  local tools=$target/tools/seaweedfs
  # The first of four ports in a row: master, volume, filer and S3.
  local port=$((20000 + RANDOM % 1000 * 4))
  local folder
  has weed || [[ -x $tools/bin/weed ]] || micromamba create -y -p "$tools" -c conda-forge seaweedfs >&2 || fail "install SeaweedFS, or micromamba"
  folder=$(mktemp -d)
  export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_ENDPOINT=http://127.0.0.1:$((port + 3)) AWS_ALLOW_HTTP=true
  PATH=$PATH:$tools/bin
  weed server -dir "$folder" -ip 127.0.0.1 -ip.bind 127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB 16 -master.port $port \
    -volume.port $((port + 1)) -filer.port $((port + 2)) -s3 -s3.port $((port + 3)) >"$folder/log" 2>&1 &
  # shellcheck disable=SC2064
  trap "kill -9 $!; rm -rf '$folder'" EXIT
  curl -fsS --retry 60 --retry-delay 1 --retry-all-errors -X PUT --aws-sigv4 aws:amz:us-east-1:s3 --user test:test "$AWS_ENDPOINT/fallweise" >&2
  FALLWEISE_TEST_OBJECT_STORE_URL=s3://fallweise/test launcher with-stack cargo test --workspace --test system -- every_example_holds storage::
}
