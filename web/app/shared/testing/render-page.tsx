import { cleanup, render } from "@testing-library/react";
import type { ReactNode } from "react";
import { createRoutesStub } from "react-router";
import { onTestFinished } from "vitest";

/** Renders a component as the page at this address, which also sets its language. It is removed after the test. */
export function renderPage(page: () => ReactNode, address = "/"): void {
  // jsdom has no layout, and so nothing to scroll.
  Element.prototype.scrollIntoView = () => undefined;
  const Router = createRoutesStub([{ path: "*", Component: page }]);
  render(<Router initialEntries={[address]} />);
  onTestFinished(cleanup);
}
