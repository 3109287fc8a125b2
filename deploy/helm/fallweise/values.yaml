# Required: imageRepository, publicUrl, objectStoreUrl, tokenKeys and callers. See docs/deployment.md.

# An image is <imageRepository>/<process>:<that process's tag>.
imageRepository: ""
imagePullSecrets: []
# The address that browsers use.
publicUrl: ""
# s3://bucket/prefix
objectStoreUrl: ""
# FALLWEISE_TOKEN_KEYS and FALLWEISE_CALLERS, as `./fallweise secrets` prints them. Neither is secret.
tokenKeys: ""
callers: ""

# Refuses to start on unsafe settings.
production: true
# The networks whose X-Forwarded-For is believed. Required with the ingress.
trustedProxies: []
# An OTLP/gRPC collector, as http://host:4317.
otlpUrl: ""

# An existing ConfigMap with further certificate authorities, in PEM.
caBundle:
  configMap: ""
  key: ca.crt

ingress:
  enabled: false
  className: ""
  annotations: {}
  # An existing TLS Secret for the host of publicUrl.
  tlsSecret: ""

# Each list holds NetworkPolicy peers.
networkPolicy:
  enabled: true
  # Who may reach the BFF's public port. Empty means everyone.
  publicFrom: []
  # Who may read metrics. Empty means nobody.
  metricsFrom: []
  # Where a process's egressPorts may lead. Empty means anywhere.
  egressTo: []

migrations:
  # A migration waits for its database, so this is what ends it when there is none.
  deadlineSeconds: 240

# Each of these can also be set for one process, below.
defaults:
  # With autoscaling, the least number.
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 }
  maxUnavailable: 1
  resources:
    requests: { cpu: 250m, memory: 128Mi }
    limits: { memory: 512Mi }
  probes:
    startup: { periodSeconds: 2, failureThreshold: 60 }
    readiness: { periodSeconds: 3, timeoutSeconds: 2, failureThreshold: 2 }
    liveness: { periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3 }
  # How long a pod goes on serving once it is to stop. DNS may keep its address for 30 s, and callers look every 3 s.
  drainSeconds: 35
  # Further variables that are not secret, by their full names.
  env: {}
  podAnnotations: {}
  serviceAccountName: ""
  nodeSelector: {}
  tolerations: []

# secret: the existing Secret with that process's secret variables; by default <release>-<process>. web has none.
# egressPorts: the TCP ports that it may reach besides DNS, the other processes and the port of otlpUrl.
processes:
  bff:
    tag: 0.1.0
    egressPorts: [6379, 6380]
    resources:
      requests: { memory: 256Mi }
      limits: { memory: 1536Mi }
  web:
    tag: 0.1.0
    egressPorts: []
    resources:
      requests: { memory: 256Mi }
  identity:
    tag: 0.1.0
    egressPorts: [443, 465, 587, 5432, 6379, 6380]
  exercises:
    tag: 0.1.0
    egressPorts: [443, 5432]
    resources:
      requests: { cpu: 500m, memory: 512Mi }
      limits: { memory: 1536Mi }
  analyzer:
    tag: 0.1.0
    egressPorts: [443, 6379, 6380]
    resources:
      requests: { cpu: "1", memory: 768Mi }
      limits: { memory: 1536Mi }
  statistics:
    tag: 0.1.0
    egressPorts: [5432, 6379, 6380]
  billing:
    tag: 0.1.0
    egressPorts: [443, 5432]
