import type { Failure } from "../api/failure";
import { FailureAlert } from "../ui/failure-alert";
import { useFormFailureText } from "./failure-texts";

export function FailureNote({ failure }: { failure: Failure }) {
  const failureText = useFormFailureText();
  return <FailureAlert failure={failure} text={failureText(failure)} />;
}
