import { Upload } from "lucide-react";
import { useHydrated } from "./use-hydrated";

interface Props {
  label: string;
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile }: Props) {
  const hydrated = useHydrated();
  return (
    <label className="button button-secondary relative cursor-pointer outline-primary has-focus-visible:outline-2">
      <Upload aria-hidden size={16} />
      {label}
      <input
        type="file"
        accept={accept}
        disabled={!hydrated}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again, after correcting it, would fire no change.
          target.value = "";
        }}
      />
    </label>
  );
}
