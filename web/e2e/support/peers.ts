// What the product talks to, on loopback: real SMTP and OpenID Connect servers, and a stand-in for SMS.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import express from "express";
import { simpleParser } from "mailparser";
import Provider from "oidc-provider";
import { SMTPServer } from "smtp-server";

const deliver = (inbox, message) => appendFileSync(inbox, `${JSON.stringify(message)}\n`);

export const requireBearer = (key) => (request, response, next) =>
  request.headers.authorization === `Bearer ${key}` ? next() : response.sendStatus(401);

export function smtpServer(inbox) {
  return new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ["STARTTLS"],
    hideSMTPUTF8: true,
    onRcptTo({ address }, _, done) {
      const refuse = (responseCode, text) => done(Object.assign(new Error(text), { responseCode }));
      if (address.startsWith("full.")) return refuse(452, "4.2.2 Mailbox full");
      if (address.startsWith("gone.")) return refuse(550, "5.1.1 No such user");
      if (address.startsWith("quota.")) return refuse(550, "5.4.5 Daily sending quota exceeded");
      done();
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const { subject, text, headers } = await simpleParser(stream);
      const to = envelope.rcptTo.map(({ address }) => address);
      deliver(inbox, { to, subject, text, list: headers.get("list"), greeting: hostNameAppearsAs });
      done();
    },
  });
}

export function smsGateway(inbox) {
  const app = express().post("/", requireBearer("sms-secret"), express.json(), ({ body: { to, text } }, response) => {
    deliver(inbox, { to: [to], text });
    response.sendStatus(202);
  });
  return createServer(app);
}

/**
 * The login name is the email address. The prefix "unverified." marks the address as not verified, and "entra." leaves
 * that claim out.
 */
export function openIdProvider(issuer, site) {
  const claimsOf = (id) => ({
    sub: id,
    email: id.replace(/^(unverified|entra)\./, ""),
    email_verified: id.startsWith("entra.") ? undefined : !id.startsWith("unverified."),
    // As Auth0 sends it. The standard asks for seconds.
    updated_at: "2026-01-05T09:00:00.000Z",
    given_name: "Ida",
  });
  const provider = new Provider(issuer, {
    clients: [{ client_id: "fallweise", client_secret: "oidc-secret", redirect_uris: [`${site}/auth/callback`] }],
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"], profile: ["given_name", "updated_at"] },
    findAccount: (_, accountId) => ({ accountId, claims: () => claimsOf(accountId) }),
  });
  // Its built-in pages would load a font from the internet.
  provider.use(async (context, next) => {
    await next();
    if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/, "");
  });
  return createServer(provider.callback());
}
