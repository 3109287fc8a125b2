import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { expect } from "@playwright/test";
import { ProofreadingService } from "../../app/gen/fallweise/analyzer/v1/proofreading_pb";
import { freePort, Installation } from "./installation";
import { openIdProvider, smsGateway, smtpServer } from "./peers";
import { stripeApi, WEBHOOK_SECRET } from "./stripe";

async function untilModelIsLoaded(baseUrl) {
  const proofreader = createClient(ProofreadingService, createGrpcWebTransport({ baseUrl }));
  const limitation = async () => (await proofreader.proofread({ text: "Es regnet." })).proofreading.limitation;
  await expect.poll(limitation, { timeout: 180_000, intervals: [3000] }).toBeUndefined();
}

/** Two installations: one with only the proofreader's model, which signs a new account in at once, and one with every peer. */
export default async function setup() {
  const plain = new Installation();
  const connected = new Installation();
  const peers = [];
  const inbox = join(connected.data, "inbox.jsonl");
  writeFileSync(inbox, "");
  async function serve(createPeer) {
    const port = await freePort();
    const origin = `http://localhost:${port}`;
    const peer = createPeer(origin);
    peers.push(peer);
    await new Promise((listening) => peer.listen(port, "127.0.0.1", listening));
    return origin;
  }
  connected.port = await freePort();
  const issuer = await serve((origin) => openIdProvider(origin, `http://localhost:${connected.port}`));
  const stripe = await serve(stripeApi);
  const settings = {
    FALLWEISE_SMTP_URL: (await serve(() => smtpServer(inbox))).replace("http", "smtp"),
    FALLWEISE_OPERATOR_NAME: "Test operator",
    FALLWEISE_OPERATOR_EMAIL: "operator@example.org",
    FALLWEISE_CAPTCHA: "true",
    FALLWEISE_SMS_WEBHOOK_URL: await serve(() => smsGateway(inbox)),
    FALLWEISE_SMS_WEBHOOK_SECRET: "sms-secret",
    FALLWEISE_OIDC_PROVIDERS: JSON.stringify([
      { id: "school", name: "School", issuer, client_id: "fallweise", client_secret: "oidc-secret" },
    ]),
    FALLWEISE_STRIPE_API_URL: stripe,
    FALLWEISE_STRIPE_SECRET_KEY: "sk_test",
    FALLWEISE_STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    FALLWEISE_STRIPE_PRICE_ID: "price_premium",
    FALLWEISE_REDIRECTS: "/lessons=/about /docs/*=https://example.org/manual/*",
  };
  const proofreader = {
    FALLWEISE_MODEL_DIR: process.env.FALLWEISE_TEST_MODEL_DIR,
    FALLWEISE_DICTIONARY: process.env.FALLWEISE_TEST_DICTIONARY,
  };
  await Promise.all([plain.start(proofreader), connected.start(settings)]);
  await untilModelIsLoaded(plain.url);
  Object.assign(process.env, {
    PLAIN_URL: plain.url,
    PLAIN_DATA: plain.data,
    CONNECTED_URL: connected.url,
    CONNECTED_DATA: connected.data,
    STRIPE_URL: stripe,
    INBOX: inbox,
  });
  return async () => {
    await Promise.all([plain.remove(), connected.remove()]);
    for (const peer of peers) peer.close();
  };
}
