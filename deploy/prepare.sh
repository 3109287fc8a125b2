# shellcheck shell=bash disable=SC2154
# Installing and building, for ./fallweise, which sets root, target and profile.

fail() {
  echo "fallweise: $*" >&2
  exit 1
}

MAC_CHROME="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

has() { command -v "$1" >/dev/null; }

is_installed() {
  case $1 in
    postgresql) has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || compgen -G '/opt/homebrew/opt/postgresql@*' >/dev/null ;;
    redis) has redis-server ;;
    chromium) [[ -n ${FALLWEISE_CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome || [[ -x $MAC_CHROME ]] ;;
    hunspell-de-de) [[ -f ${FALLWEISE_DICTIONARY:-/usr/share/hunspell/de_DE}.dic ]] ;;
    trans-de-en) [[ -f ${FALLWEISE_TRANSLATIONS:-/usr/share/trans/de-en} ]] ;;
    ktuberling-data) [[ -d /usr/share/ktuberling/sounds/de ]] ;;
    python) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
    *) has "$1" ;;
  esac
}

# Installs the missing ones of the named programs, through apt or Homebrew. Without root or sudo, it prints the command.
require() {
  local name missing=() install_command
  for name; do is_installed "$name" || missing+=("$name"); done
  ((${#missing[@]})) || return 0
  if has apt-get; then
    # From our names to those of the packages.
    missing=("${missing[@]/#redis/redis-server}")
    missing=("${missing[@]/#cc/build-essential}")
    missing=("${missing[@]/#python/python3-venv}")
    install_command="apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${missing[*]}"
    if ((EUID == 0)); then
      sh -c "$install_command" >&2 </dev/null
    elif sudo -n true 2>/dev/null; then
      sudo sh -c "$install_command" >&2 </dev/null
    else
      fail "some programs are missing. Install them with: sudo sh -c '$install_command'"
    fi
  elif has brew; then
    # Homebrew has disabled its cask of Chromium.
    missing=("${missing[@]/#chromium/google-chrome}")
    brew install "${missing[@]/#postgresql/postgresql@17}" >&2
  else
    fail "please install: ${missing[*]}"
  fi
}

# Always with --workspace, so that every command shares one set of compiled dependencies.
build_rust() {
  has cargo || fail "Rust is missing; see https://rustup.rs"
  require cc
  [[ $profile == release ]] && set -- --release "$@"
  (cd "$root" && cargo build --locked --workspace --target-dir "$target" "$@" >&2 </dev/null)
}

# unless_fresh STAMP INPUTS COMMAND...
# Runs the command in web/, unless the stamp file holds the checksum of the inputs, a list of paths and patterns.
unless_fresh() (
  stamp=$1
  inputs=$2
  shift 2
  cd "$root/web" || exit
  # shellcheck disable=SC2086
  checksum=$(find $inputs -type f -exec cksum {} + | sort | cksum)
  [[ -f $stamp && $(<"$stamp") == "$checksum" ]] && exit
  "$@" >&2 </dev/null && echo "$checksum" >"$stamp"
)

install_web() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 100 + minor >= 2019 ? 0 : 1)' 2>/dev/null ||
    fail "Node 20.19 or newer is needed; see https://nodejs.org"
  require npm
  unless_fresh node_modules/.stamp package-lock.json npm ci --include=dev --ignore-scripts
}

build_web() {
  install_web
  unless_fresh build/.stamp "app public scripts package-lock.json *.config.ts" npm run build
}

# Runs a program of tools/requirements.txt, such as ruff, in an environment that follows that file.
python_tool() {
  local environment=$target/python
  if ! cmp -s "$root/tools/requirements.txt" "$environment/requirements.txt"; then
    python3 -m venv "$environment"
    "$environment/bin/pip" install --quiet --requirement "$root/tools/requirements.txt" >&2
    cp "$root/tools/requirements.txt" "$environment/"
  fi
  "$environment/bin/$1" "${@:2}"
}

# Runs cargo-deny. If it is missing, conda-forge's build is installed, or without micromamba it is compiled.
cargo_deny() {
  local version=0.19.0
  local folder=$target/tools/cargo-deny
  if ! has cargo-deny && [[ ! -x $folder/bin/cargo-deny ]]; then
    if has micromamba; then
      micromamba create --quiet -y -p "$folder" -c conda-forge "cargo-deny=$version" >&2
    else
      cargo install --locked --root "$folder" "cargo-deny@$version" >&2
    fi
  fi
  PATH=$PATH:$folder/bin cargo-deny "$@"
}

# What a running product needs, less the servers that the environment names.
require_to_run() {
  # Only speech needs these, so the rest runs where they cannot be installed.
  (require espeak-ng lame python) || true
  # Without it, speech cannot be recognised.
  (require ffmpeg) || true
  # Without it, only the rules proofread.
  (require hunspell-de-de) || true
  # Without it, fewer words get a meaning.
  (require trans-de-en) || true
  local needed=()
  [[ -n ${FALLWEISE_DATABASE_URL:-}${FALLWEISE_IDENTITY_DATABASE_URL:-} ]] || needed+=(postgresql)
  [[ -n ${FALLWEISE_REDIS_URL:-} ]] || needed+=(redis)
  ((${#needed[@]} == 0)) || require "${needed[@]}"
}
