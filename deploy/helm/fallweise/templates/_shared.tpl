{{/* No version is among the labels, so that a new chart or image restarts only the pods that it changes. */}}
{{- define "fallweise.labels" -}}
app.kubernetes.io/name: fallweise
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/component: {{ .component }}
{{- end }}

{{- define "fallweise.metadata" -}}
metadata:
  name: {{ .root.Release.Name }}-{{ .component }}
  namespace: {{ .root.Release.Namespace | quote }}
  labels: {{- include "fallweise.labels" . | nindent 4 }}
{{- end }}

{{/* What the pods of a process and of its migration share. It ends inside the container, for the caller to go on. */}}
{{- define "fallweise.pod" -}}
{{- $values := .root.Values -}}
automountServiceAccountToken: false
{{- /* Service links would add variables that begin with FALLWEISE_. */}}
enableServiceLinks: false
{{- range $field, $value := dict "imagePullSecrets" $values.imagePullSecrets "serviceAccountName" .serviceAccountName "nodeSelector" .nodeSelector "tolerations" .tolerations }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: { type: RuntimeDefault }
volumes:
  - { name: tmp, emptyDir: {} }
  {{- if .is.speech }}
  - { name: speech, emptyDir: {} }
  {{- end }}
  {{- if .is.models }}
  - { name: models, emptyDir: {} }
  {{- end }}
  {{- if and .is.rust $values.caBundle.configMap }}
  - name: authorities
    configMap:
      name: {{ $values.caBundle.configMap | quote }}
      items: [{ key: {{ $values.caBundle.key | quote }}, path: ca.crt }]
  {{- end }}
containers:
  - name: {{ .component }}
    image: {{ printf "%s/%s:%s" $values.imageRepository .name .tag | quote }}
    resources: {{ toJson .resources }}
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: { drop: [ALL] }
    volumeMounts:
      - { name: tmp, mountPath: /tmp }
      {{- if .is.speech }}
      - { name: speech, mountPath: /var/lib/fallweise/speech }
      {{- end }}
      {{- if .is.models }}
      - { name: models, mountPath: /var/lib/fallweise/models }
      {{- end }}
      {{- if and .is.rust $values.caBundle.configMap }}
      - { name: authorities, mountPath: /etc/fallweise, readOnly: true }
      {{- end }}
{{- end }}

{{/* The variables that decide how a store is reached, as a map. */}}
{{- define "fallweise.safety" -}}
FALLWEISE_PRODUCTION: {{ .root.Values.production | quote }}
{{- if .root.Values.caBundle.configMap }}
PGSSLROOTCERT: /etc/fallweise/ca.crt
SSL_CERT_FILE: /etc/fallweise/ca.crt
{{- /* The file alone would replace the public authorities. */}}
SSL_CERT_DIR: /etc/ssl/certs
{{- end }}
{{- end }}

{{/* A map of variables as a container's list. */}}
{{- define "fallweise.env" -}}
{{- range $name, $value := . }}
- { name: {{ quote $name }}, value: {{ quote $value }} }
{{- end }}
{{- end }}
