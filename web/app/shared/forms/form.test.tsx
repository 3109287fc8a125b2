import { Code, ConnectError } from "@connectrpc/connect";
import { screen } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { renderPage } from "../testing/render-page";
import { Field } from "./field";
import { Form } from "./form";

const required = (value) => (value ? undefined : "blank");

function show(onSubmit) {
  renderPage(() => (
    <Form rules={{ name: required, message: required }} submitLabel="Send" onSubmit={onSubmit}>
      <Field name="name" label="Name" />
      <Field name="message" label="Message" />
    </Form>
  ));
}

test("an empty field is named and focused, and nothing is sent", async () => {
  const onSubmit = vi.fn();
  show(onSubmit);
  await user.type(screen.getByLabelText("Name"), "Anna{Enter}");
  expect(document.activeElement).toBe(screen.getByRole("textbox", { name: "Message", description: "Required" }));
  expect(onSubmit).not.toHaveBeenCalled();
});

test("what was typed outlasts a failure, and is sent again", async () => {
  const onSubmit = vi.fn(async () => {}).mockRejectedValueOnce(new ConnectError("down", Code.Unavailable));
  show(onSubmit);
  await user.type(screen.getByLabelText("Name"), "Anna");
  await user.type(screen.getByLabelText("Message"), "Hallo{Enter}");
  expect(await screen.findByRole("alert")).toBeTruthy();
  await user.click(screen.getByRole("button", { name: "Send" }));
  expect(onSubmit).toHaveBeenNthCalledWith(2, { name: "Anna", message: "Hallo" });
  expect(screen.queryByRole("alert")).toBeNull();
});
