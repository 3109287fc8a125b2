#!/usr/bin/env bash
# Checks the Compose file and the Helm chart, the chart against a Kubernetes API server of its own on loopback.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${CARGO_TARGET_DIR:-$root/target}/tools/deployment
chart=$root/deploy/helm/fallweise
work=$(mktemp -d)
servers=()
# Never the user's own cluster.
export KUBECONFIG=$work/kubeconfig KUBECACHEDIR=$work/cache PATH=$PATH:$tools/bin

fail() {
  echo "validate: $*" >&2
  exit 1
}

# Nothing that the servers hold is kept, so they need no time to stop.
clean_up() {
  if ((${#servers[@]})); then
    kill -KILL "${servers[@]}" || true
    wait "${servers[@]}" || true
  fi 2>/dev/null
  rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

install_tools() {
  hash docker-compose helm kube-apiserver kubectl etcd 2>/dev/null && return
  hash micromamba 2>/dev/null || fail "install docker-compose, helm, kube-apiserver, kubectl and etcd, or micromamba to fetch them"
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
    docker-compose kubernetes-helm kubernetes-server kubernetes-client etcd >&2
}

# expect_refusal TEXT COMMAND...
# The command must fail, with the text in its output.
expect_refusal() {
  local expected=$1
  shift
  local output
  if output=$("$@" 2>&1); then fail "not refused: $*"; fi
  [[ $output == *"$expected"* ]] || fail "refused, but not for $expected: $output"
}

compose() {
  env -i PATH="$PATH" HOME="$work" docker-compose --file "$root/deploy/compose/compose.yaml" --env-file "$work/env" "$@"
}

check_compose() {
  : >"$work/env"
  expect_refusal "required variable" compose config
  printf '%s=stand-in\n' FALLWEISE_{SIGNING_KEY,TOKEN_KEYS,CALLERS} FALLWEISE_{BFF,EXERCISES,IDENTITY}_SERVICE_SECRET \
    {POSTGRES,REDIS,IDENTITY,EXERCISES,STATISTICS,BILLING}_PASSWORD >"$work/env"
  compose config >"$work/compose.yaml"
  [[ $(grep -c 'published:' "$work/compose.yaml") == 1 ]] || fail "only the BFF may publish a port"
  local target
  while read -r target; do
    grep -q "^FROM .* AS $target\$" "$root/deploy/images/Containerfile" || fail "the Containerfile has no target $target"
  done < <(sed -n 's/^      target: //p' "$work/compose.yaml")
  echo "ok: docker-compose config"
}

render() { helm template fallweise "$chart" --namespace fallweise --values "$chart/ci/required.yaml" "$@"; }

check_chart() {
  helm lint --quiet --strict "$chart" --values "$chart/ci/required.yaml"
  helm lint --quiet --strict "$chart" --values "$chart/ci/required.yaml" --values "$chart/ci/options.yaml"
  expect_refusal imageRepository render --set imageRepository=
  expect_refusal replica render --set processes.web.replica=3
  expect_refusal trustedProxies render --set ingress.enabled=true
  local changed
  changed=$(diff <(render) <(render --set processes.web.tag=next) | grep '^>' || true)
  [[ $changed =~ ^\>\ +image:\ \"repository/web:next\"$ ]] || fail "a new tag must change one image and nothing else: $changed"
  echo "ok: helm lint"
}

free_ports() {
  node -e '
    const servers = [1, 2, 3].map(() => require("node:net").createServer().listen(0, "127.0.0.1"));
    Promise.all(servers.map((server) => require("node:events").once(server, "listening"))).then(() => {
      console.log(servers.map((server) => server.address().port).join(" "));
      servers.forEach((server) => server.close());
    });'
}

start_api_server() {
  local etcd_port peer_port api_port token
  read -r etcd_port peer_port api_port < <(free_ports)
  local etcd_url=http://127.0.0.1:$etcd_port
  local peer_url=http://127.0.0.1:$peer_port
  token=$(openssl rand -hex 16)
  echo "$token,validate,validate,system:masters" >"$work/tokens.csv"
  openssl genrsa -out "$work/accounts.key" 2048 2>/dev/null

  etcd --data-dir "$work/etcd" --listen-client-urls "$etcd_url" --advertise-client-urls "$etcd_url" \
    --listen-peer-urls "$peer_url" --initial-advertise-peer-urls "$peer_url" --initial-cluster "default=$peer_url" \
    &>"$work/etcd.log" &
  servers+=($!)
  kube-apiserver --etcd-servers "$etcd_url" --bind-address 127.0.0.1 --secure-port "$api_port" \
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 \
    --cert-dir "$work/certificates" --token-auth-file "$work/tokens.csv" --authorization-mode RBAC \
    --service-account-issuer validate --service-account-key-file "$work/accounts.key" \
    --service-account-signing-key-file "$work/accounts.key" &>"$work/kube-apiserver.log" &
  servers+=($!)

  cat >"$KUBECONFIG" <<END
apiVersion: v1
kind: Config
clusters: [{ name: own, cluster: { server: "https://127.0.0.1:$api_port", certificate-authority: certificates/apiserver.crt } }]
users: [{ name: own, user: { token: "$token" } }]
contexts: [{ name: own, context: { cluster: own, user: own, namespace: fallweise } }]
current-context: own
END
}

wait_for_api_server() {
  local deadline=$((SECONDS + 120))
  until kubectl get --raw /readyz --request-timeout 5s &>/dev/null; do
    if ((SECONDS > deadline)) || ! kill -0 "${servers[0]}" || ! kill -0 "${servers[1]}"; then
      tail -n 20 "$work"/*.log >&2
      fail "the API server did not start"
    fi
    sleep 1
  done
}

dry_run() { render "$@" | kubectl apply --dry-run=server --validate=strict --warnings-as-errors --filename -; }

check_on_server() {
  kubectl create namespace fallweise >/dev/null
  kubectl label namespace fallweise pod-security.kubernetes.io/warn=restricted >/dev/null
  local default_count full_count
  default_count=$(dry_run | wc -l)
  full_count=$(dry_run --values "$chart/ci/options.yaml" | wc -l)
  dry_run --set networkPolicy.enabled=false,defaults.autoscaling.enabled=false,production=false >/dev/null
  # Only a server knows that a request may not exceed its limit.
  expect_refusal "memory limit" dry_run --set processes.web.resources.limits.memory=1Mi
  echo "ok: $(kube-apiserver --version) accepts $((default_count)) objects with the defaults and $((full_count)) with every option"
}

install_tools
check_compose
check_chart
start_api_server
wait_for_api_server
check_on_server
