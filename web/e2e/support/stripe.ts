// A stand-in that follows docs.stripe.com/api. Its hosted pages change a subscription, and leave the webhook to the test.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import express from "express";
import Stripe from "stripe";
import { requireBearer } from "./peers";

export const WEBHOOK_SECRET = "whsec_test";

export function sendEvent(site, type, object, signing = {}) {
  const payload = JSON.stringify({ id: `evt_${randomUUID()}`, object: "event", type, data: { object } });
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...signing });
  return fetch(`${site}/webhooks/stripe`, {
    method: "POST",
    body: payload,
    headers: { "Stripe-Signature": signature },
  });
}

export function stripeApi(origin) {
  const state = { origin, customers: new Map(), sessions: new Map(), subscriptions: new Map() };
  const app = express().use("/v1", requireBearer("sk_test"), express.urlencoded({ extended: true }));
  addCustomerRoutes(app, state);
  addCheckoutRoutes(app, state);
  addSubscriptionRoutes(app, state);
  addPortalRoutes(app, state);
  return createServer(app);
}

const sendMissing = (response, status = 404) => response.status(status).json({ error: { code: "resource_missing" } });
const ofCustomer = (records, customer) => [...records.values()].filter((record) => record.customer === customer);

function addCustomerRoutes(app, { customers, subscriptions }) {
  app.post("/v1/customers", ({ headers }, response) => {
    const key = headers["idempotency-key"];
    const existing = [...customers.values()].find((customer) => customer.key === key);
    const customer = existing ?? { id: `cus_${randomUUID()}`, key };
    customers.set(customer.id, customer);
    response.json(customer);
  });
  app.get("/v1/customers/:id", ({ params }, response) => response.json(customers.get(params.id)));
  app.delete("/v1/customers/:id", ({ params }, response) => {
    for (const { id } of ofCustomer(subscriptions, params.id)) subscriptions.delete(id);
    response.json(Object.assign(customers.get(params.id), { deleted: true }));
  });
}

function addCheckoutRoutes(app, { origin, customers, sessions, subscriptions }) {
  app.post("/v1/checkout/sessions", ({ body }, response) => {
    if (body.mode !== "subscription" || body.line_items[0].price !== "price_premium") return response.sendStatus(400);
    if (customers.get(body.customer).deleted) return sendMissing(response, 400);
    const id = randomUUID();
    sessions.set(id, { ...body, id, status: "open", url: `${origin}/checkout/${id}` });
    response.json(sessions.get(id));
  });
  app.get("/v1/checkout/sessions", ({ query }, response) =>
    response.json({ data: ofCustomer(sessions, query.customer).filter(({ status }) => status === query.status) }),
  );
  app.post("/v1/checkout/sessions/:id/expire", ({ params }, response) =>
    response.json(Object.assign(sessions.get(params.id), { status: "expired" })),
  );
  app.get("/checkout/:id", (_, response) =>
    response.send(
      "<form method=post><button>Pay</button><button formaction=?debit>Pay by direct debit</button></form>",
    ),
  );
  app.post("/checkout/:id", ({ params, query }, response) => {
    const session = sessions.get(params.id);
    if (session.status !== "open") return response.send("This checkout has expired.");
    session.status = "complete";
    subscriptions.set(`sub_${session.id}`, {
      id: `sub_${session.id}`,
      customer: session.customer,
      status: "active",
      metadata: session.subscription_data.metadata,
      items: { data: [{ current_period_end: Date.UTC(2099, 0, 15) / 1000 }] },
      cancel_at: null,
      cancel_at_period_end: false,
      latest_invoice: { status: "debit" in query ? "open" : "paid" },
    });
    response.redirect(303, session.success_url);
  });
}

function addSubscriptionRoutes(app, { subscriptions }) {
  app.get("/v1/subscriptions", ({ query }, response) =>
    response.json({ data: ofCustomer(subscriptions, query.customer).filter(({ status }) => status !== "canceled") }),
  );
  app.use("/v1/subscriptions/:id", ({ params }, response, next) =>
    subscriptions.has(params.id) ? next() : sendMissing(response),
  );
  app.get("/v1/subscriptions/:id", ({ params }, response) => response.json(subscriptions.get(params.id)));
  app.delete("/v1/subscriptions/:id", ({ params }, response) =>
    response.json(Object.assign(subscriptions.get(params.id), { status: "canceled" })),
  );
  // Not in Stripe's API: a test says here whether a direct debit was paid.
  app.post("/v1/subscriptions/:id/invoice/:status", ({ params }, response) =>
    response.json(Object.assign(subscriptions.get(params.id).latest_invoice, { status: params.status })),
  );
}

function addPortalRoutes(app, { origin, subscriptions }) {
  app.post("/v1/billing_portal/sessions", ({ body }, response) =>
    response.json({ url: `${origin}/portal/${body.customer}?${new URLSearchParams({ back: body.return_url })}` }),
  );
  app.get("/portal/:customer", (_, response) => response.send("<form method=post><button>Cancel</button></form>"));
  app.post("/portal/:customer", ({ params, query }, response) => {
    for (const subscription of ofCustomer(subscriptions, params.customer)) subscription.cancel_at_period_end = true;
    response.redirect(303, query.back);
  });
}
