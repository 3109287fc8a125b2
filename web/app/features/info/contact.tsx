import { Send } from "lucide-react";
import { useRef, useState } from "react";
import { useRevalidator } from "react-router";
import { SiteService, type SupportRequest } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "~/shared/api/client";
import { solveCaptcha } from "~/shared/forms/captcha";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { email, requiredText } from "~/shared/forms/rules";
import { useDate, useWireLocale } from "~/shared/i18n/formats";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { newId } from "~/shared/new-id";
import { useRootData } from "~/shared/root-data";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";

const texts = defineTexts(
  {
    title: "Contact",
    lead: "A question, an idea, or something that doesn’t work? Write to us.",
    name: "Name",
    email: "Email",
    message: "Message",
    messageHint: "Up to 5,000 characters.",
    send: "Send message",
    sent: "Thank you",
    sentText: "Your message has arrived.",
    byMail: "Any answer will come by email.",
    here: "You will find any answer on this page.",
    afterLogin:
      "This installation sends no mail. If the address that you gave already has an account, log in to read the answer here.",
    yours: "Your messages",
    yoursDown: "Your earlier messages can’t be reached right now.",
    answer: "Our answer",
    waiting: "Not answered yet.",
    closed: "Closed without an answer.",
  },
  {
    title: "Kontakt",
    lead: "Du hast eine Frage oder eine Idee, oder etwas funktioniert nicht? Schreib uns.",
    name: "Name",
    email: "E-Mail",
    message: "Nachricht",
    messageHint: "Bis zu 5.000 Zeichen.",
    send: "Nachricht senden",
    sent: "Danke",
    sentText: "Deine Nachricht ist angekommen.",
    byMail: "Eine Antwort bekommst du per E-Mail.",
    here: "Eine Antwort findest du auf dieser Seite.",
    afterLogin:
      "Diese Installation verschickt keine E-Mails. Wenn es zu der angegebenen Adresse schon ein Konto gibt, kannst du die Antwort nach der Anmeldung hier lesen.",
    yours: "Deine Nachrichten",
    yoursDown: "Deine früheren Nachrichten sind gerade nicht erreichbar.",
    answer: "Unsere Antwort",
    waiting: "Noch nicht beantwortet.",
    closed: "Ohne Antwort geschlossen.",
  },
);

const MAX_NAME_LENGTH = 100;
const MAX_MESSAGE_LENGTH = 5000;
const rules = { name: requiredText(MAX_NAME_LENGTH), email, message: requiredText(MAX_MESSAGE_LENGTH) };

interface Props {
  sendsMail: boolean;
  /** The learner's own. Unset where they could not be loaded. */
  requests?: SupportRequest[];
}

export function Contact({ sendsMail, requests }: Props) {
  const t = useTexts(texts);
  const { profile } = useRootData();
  const locale = useWireLocale();
  const [sent, setSent] = useState(false);
  const { revalidate } = useRevalidator();
  // A retry sends the same id, so that the message arrives once.
  const requestId = useRef<string>(undefined);

  async function send(values: Record<keyof typeof rules, string>) {
    requestId.current ??= newId();
    await client(SiteService).sendSupportRequest({
      id: requestId.current,
      ...values,
      locale,
      captcha: await solveCaptcha(),
    });
    setSent(true);
    await revalidate();
  }

  const whereVisitorsLook = sendsMail ? t.byMail : t.afterLogin;
  const whereToLook = profile ? t.here : whereVisitorsLook;

  return (
    <div className="mx-auto max-w-xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      <div role="status">
        {sent && <Notice icon={Send} heading="h2" title={t.sent} text={`${t.sentText} ${whereToLook}`} />}
      </div>
      {!sent && (
        <div className="card p-6">
          <Form rules={rules} submitLabel={t.send} onSubmit={send}>
            <Field
              name="name"
              label={t.name}
              autoComplete="name"
              defaultValue={profile && `${profile.firstName} ${profile.lastName}`.trim()}
            />
            <Field name="email" label={t.email} type="email" autoComplete="email" defaultValue={profile?.email} />
            <Field name="message" label={t.message} hint={t.messageHint} rows={6} />
          </Form>
        </div>
      )}
      {requests ? <OwnRequests requests={requests} /> : <p className="mt-6 text-muted">{t.yoursDown}</p>}
    </div>
  );
}

function OwnRequests({ requests }: { requests: SupportRequest[] }) {
  const t = useTexts(texts);
  const date = useDate();
  if (requests.length === 0) return null;
  return (
    <section aria-labelledby="messages" className="mt-8 space-y-3">
      <h2 id="messages" className="text-xl">
        {t.yours}
      </h2>
      {requests.map(({ id, message, answer, closed, createTime }) => (
        <article key={id} className="card space-y-2 p-5">
          <p className="text-sm text-muted">{date(createTime)}</p>
          <p className="whitespace-pre-wrap">{message}</p>
          {answer ? (
            <div className="rounded-xl bg-primary-soft px-4 py-3">
              <h3 className="text-base">{t.answer}</h3>
              <p className="whitespace-pre-wrap">{answer}</p>
            </div>
          ) : (
            <p className="text-sm text-muted">{closed ? t.closed : t.waiting}</p>
          )}
        </article>
      ))}
    </section>
  );
}
