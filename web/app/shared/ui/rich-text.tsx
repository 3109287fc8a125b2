import { Fragment } from "react";

/** Sets the parts between asterisks as quoted German. The text is never read as HTML. */
export function RichText({ children }: { children: string }) {
  // Where a part ends in the text, which serves as its key.
  let offset = 0;
  return children.split("*").map((part, index) => {
    offset += part.length + 1;
    return index % 2 === 0 ? (
      <Fragment key={offset}>{part}</Fragment>
    ) : (
      <span key={offset} lang="de" className="font-serif text-[1.1em] leading-none font-semibold">
        {part}
      </span>
    );
  });
}
