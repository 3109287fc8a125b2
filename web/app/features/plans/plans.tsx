import { Check, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect } from "react";
import { useNavigate, useRevalidator, useSearchParams } from "react-router";
import type { GetPlanResponse } from "~/gen/fallweise/billing/v1/plan_pb";
import { type Entitlements, Plan, PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { ownPath, withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { useCall } from "~/shared/api/use-call";
import { useDate, useWireLocale } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress, useNext } from "~/shared/return-paths";
import { tabStore } from "~/shared/storage";
import { ActionButton } from "~/shared/ui/action-button";
import { PageHeading } from "~/shared/ui/page-heading";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { planTexts } from "./texts";

const planName = (plan: Plan) => (plan === Plan.PREMIUM ? "Premium" : "Free");
const buttonClassOf = (plan: Plan) => `button ${plan === Plan.PREMIUM ? "button-primary" : "button-secondary"}`;

const NEXT_KEY = "after-checkout";
const CONFIRMATION_POLL_MS = 2000;

async function goToStripe(reply: Promise<{ url: string }>): Promise<void> {
  const { url } = await reply;
  window.location.assign(url);
}

interface Props {
  plans: Entitlements[];
  /** Whether Premium is bought through Stripe. */
  paid: boolean;
  /** Unset for a visitor. */
  own?: GetPlanResponse;
}

export function Plans({ plans, paid, own }: Props) {
  const t = useTexts(planTexts);
  const date = useDate();
  const locale = useWireLocale();
  const { revalidate } = useRevalidator();
  const currentPlan = own?.entitlements?.plan;
  const [query] = useSearchParams();
  const isBackFromStripe = query.has("paid");
  const awaitsWebhook = isBackFromStripe && currentPlan === Plan.FREE && !own?.paymentPending;
  const here = useCurrentAddress();
  const nextInAddress = useNext();
  const hydrated = useHydrated();
  // The address that Stripe returns to carries no `next`, so the tab keeps it during the checkout.
  const nextBeforeCheckout = hydrated && isBackFromStripe ? ownPath(tabStore.read(NEXT_KEY) ?? null) : undefined;
  const next = nextInAddress ?? nextBeforeCheckout;
  function checkOut() {
    tabStore.write(NEXT_KEY, next);
    return goToStripe(client(PlanService).beginCheckout({ locale }));
  }
  useEffect(() => {
    const timer = awaitsWebhook ? setInterval(revalidate, CONFIRMATION_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [awaitsWebhook, revalidate]);
  const cameFromPremiumPage = query.get("reason") === "premium" && currentPlan !== Plan.PREMIUM;

  /** What stands at the foot of a plan's card. */
  function actionFor(plan: Plan): ReactNode {
    const isPremium = plan === Plan.PREMIUM;
    if (currentPlan === undefined) {
      return (
        <Link to={withQuery("/create", { next: isPremium ? here : undefined })} className={buttonClassOf(plan)}>
          {t.signUp}
        </Link>
      );
    }
    if (currentPlan === plan) return <p className="button bg-primary-soft text-primary">{t.current}</p>;
    if (!paid) return <SwitchButton plan={plan} next={isPremium ? next : undefined} />;
    const canSubscribe = isPremium && !awaitsWebhook && !own?.paymentPending;
    return (
      canSubscribe && (
        <ActionButton className="button-primary" onAct={checkOut}>
          {t.subscribe}
        </ActionButton>
      )
    );
  }
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      {cameFromPremiumPage && (
        <p role="status" className="mb-6 flex gap-3 rounded-xl bg-caution-soft px-4 py-3 text-caution">
          <Lock aria-hidden size={20} className="mt-0.5 shrink-0" />
          {t.premiumReason}
        </p>
      )}
      {(awaitsWebhook || own?.endTime) && (
        <p role="status" className="mb-6 rounded-xl bg-sunken px-4 py-3">
          {awaitsWebhook ? t.confirming : t.endsOn(date(own?.endTime))}
        </p>
      )}
      {own?.paymentPending && (
        <p role="status" className="mb-6 rounded-xl bg-sunken px-4 py-3">
          {t.paymentPending}
        </p>
      )}
      {next && currentPlan === Plan.PREMIUM && (
        <Link to={next} className="button button-primary mb-6">
          {t.goOn}
        </Link>
      )}
      <div className="grid gap-5 sm:grid-cols-2">
        {plans.map((offer) => (
          <PlanCard key={offer.plan} offer={offer}>
            {actionFor(offer.plan)}
          </PlanCard>
        ))}
      </div>
      {own?.hasPortal && (
        <ActionButton
          className="button-secondary mx-auto mt-6 flex"
          onAct={() => goToStripe(client(PlanService).openPortal({ locale }))}
        >
          {t.manage}
        </ActionButton>
      )}
      <p className="mt-6 text-center text-sm text-muted">{paid ? t.payment : t.noPayment}</p>
    </div>
  );
}

function PlanCard({ offer, children }: { offer: Entitlements; children: ReactNode }) {
  const t = useTexts(planTexts);
  const features = [
    offer.dailyExercises === undefined ? t.unlimited : t.daily(offer.dailyExercises),
    offer.premiumContent ? t.allTypes : t.someTypes,
    ...(offer.premiumContent ? [t.library] : []),
    t.always,
    offer.prioritySupport ? t.prioritySupport : t.basicSupport,
  ];
  const isPremium = offer.plan === Plan.PREMIUM;
  return (
    <section
      aria-label={planName(offer.plan)}
      className={`card flex flex-col p-6 ${isPremium ? "border-primary" : ""}`}
    >
      <h2 className="text-2xl">{planName(offer.plan)}</h2>
      <p className="text-muted">{isPremium ? t.premiumLead : t.freeLead}</p>
      <ul className="my-6 flex-1 space-y-3">
        {features.map((feature) => (
          <li key={feature} className="flex gap-3">
            <Check aria-hidden size={20} className="mt-0.5 shrink-0 text-primary" />
            {feature}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

function SwitchButton({ plan, next }: { plan: Plan; next?: string }) {
  const navigate = useNavigate();
  const localise = useLocalise();
  const t = useTexts(planTexts);
  const { revalidate } = useRevalidator();
  const { pending, run } = useCall();
  const hydrated = useHydrated();

  async function switchPlan() {
    const afterSwitch = next ? () => navigate(localise(next), { replace: true }) : revalidate;
    const failure = await run(() => client(PlanService).switchPlan({ plan }).then(afterSwitch));
    notify(
      failure
        ? { text: t.failed, failed: true, action: { label: t.tryAgain, onClick: switchPlan } }
        : { text: t.updated },
    );
  }

  return (
    <button type="button" className={buttonClassOf(plan)} disabled={!hydrated || pending} onClick={switchPlan}>
      {t.switchTo(planName(plan))}
    </button>
  );
}
