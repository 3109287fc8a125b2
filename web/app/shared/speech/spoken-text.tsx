import { keyed } from "../keyed";
import { Hearable } from "./hear";

/** An explanation whose quoted German, between asterisks, can be heard. */
export function SpokenText({ children }: { children: string }) {
  return keyed(children.split(/\*([^*]+)\*/)).map(([index, part]) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} lang="de" className="font-serif text-[1.08em] font-semibold">
        <Hearable text={part} />
      </span>
    ),
  );
}
