import { useState } from "react";
import { Form } from "../forms/form";
import { Dialog } from "./dialog";
import { useHydrated } from "./use-hydrated";

interface Props {
  label: string;
  title: string;
  text: string;
  look?: "danger" | "secondary";
  onConfirm(): Promise<unknown>;
}

/** A button for a destructive action, which asks in a dialog first. */
export function ConfirmButton({ label, title, text, look = "danger", onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const hydrated = useHydrated();
  return (
    <>
      <button
        type="button"
        className={`button text-sm ${look === "danger" ? "button-danger" : "button-secondary"}`}
        disabled={!hydrated}
        onClick={() => setAsking(true)}
      >
        {label}
      </button>
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <Form rules={{}} submitLabel={label} look={look} onSubmit={() => onConfirm().then(() => setAsking(false))}>
            <p>{text}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
