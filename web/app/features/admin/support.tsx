import { useRevalidator } from "react-router";
import { AdminService } from "~/gen/fallweise/identity/v1/admin_pb";
import { Delivery, type SupportRequest } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { requiredText } from "~/shared/forms/rules";
import { useDate } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { ConfirmButton } from "~/shared/ui/confirm-button";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { adminTexts } from "./texts";

const MAX_ANSWER_LENGTH = 5000;

interface Props {
  requests: SupportRequest[];
  closed: boolean;
  sendsMail: boolean;
}

export function SupportRequests({ requests, closed, sendsMail }: Props) {
  const t = useTexts(adminTexts);
  const date = useDate();
  const factsOf = (request: SupportRequest) => [
    request.email,
    date(request.createTime),
    request.priority && "Premium",
    request.sentLoggedOut && t.loggedOut,
  ];
  if (requests.length === 0) return <p className="card p-5 text-muted">{closed ? t.noneClosed : t.noRequests}</p>;
  return requests.map((request) => (
    <Panel
      as="article"
      key={request.id}
      title={request.name || request.email}
      lead={factsOf(request).filter(Boolean).join(" · ")}
    >
      <p className="whitespace-pre-wrap">{request.message}</p>
      {request.closed ? <Outcome request={request} /> : <AnswerForm request={request} sendsMail={sendsMail} />}
    </Panel>
  ));
}

function AnswerForm({ request, sendsMail }: { request: SupportRequest; sendsMail: boolean }) {
  const t = useTexts(adminTexts);
  const { revalidate } = useRevalidator();
  const requestId = request.id;
  const isUnreachable = !sendsMail && !request.hasAccount;

  async function send({ answer }: { answer: string }) {
    await client(AdminService).answerSupportRequest({ requestId, answer }).then(revalidate);
    notify({ text: t.answerSaved });
  }

  return (
    <>
      <Form rules={{ answer: requiredText(MAX_ANSWER_LENGTH) }} submitLabel={t.send} look="secondary" onSubmit={send}>
        <Field name="answer" label={t.answer} hint={isUnreachable ? t.unreachable : undefined} rows={3} />
      </Form>
      <ConfirmButton
        label={t.close}
        title={t.close}
        text={t.closeText}
        onConfirm={() => client(AdminService).closeSupportRequest({ requestId }).then(revalidate)}
      />
    </>
  );
}

function Outcome({ request: { answer, delivery, hasAccount } }: { request: SupportRequest }) {
  const t = useTexts(adminTexts);
  if (!answer) return <p className="text-sm text-muted">{t.closedUnanswered}</p>;
  const deliveryName = Delivery[delivery] as keyof typeof Delivery;
  return (
    <>
      <blockquote className="border-l-4 border-line pl-3 whitespace-pre-wrap">{answer}</blockquote>
      <p className="text-sm text-muted">
        {t.delivery[deliveryName]} {hasAccount ? t.shownToLearner : t.noAccount}
      </p>
    </>
  );
}
