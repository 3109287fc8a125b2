import type { ReactNode } from "react";
import { PageMeta } from "./page-meta";

export function PageHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <header className="mb-6 sm:mb-8">
      <PageMeta title={title} />
      <h1 className="text-3xl sm:text-4xl">{title}</h1>
      {children && <p className="mt-2 max-w-2xl text-muted sm:text-lg">{children}</p>}
    </header>
  );
}
