// Apart from toasts.tsx and toast-region.tsx, which both need these, so that neither imports the other's types.

export interface Toast {
  text: string;
  failed?: boolean;
  action?: { label: string; onClick(): void };
}

export interface RegionProps {
  toast: Toast;
}
