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
import { useHere, useNext } from "~/shared/return-paths";
import { tabStore } from "~/shared/storage";
import { ActionButton } from "~/shared/ui/action-button";
import { PageHeading } from "~/shared/ui/page-heading";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { planTexts } from "./texts";

const nameOf = (plan: Plan) => (plan === Plan.PREMIUM ? "Premium" : "Free");
const buttonFor = (plan: Plan) => `button ${plan === Plan.PREMIUM ? "button-primary" : "button-secondary"}`;

const NEXT_KEY = "after-checkout";
const CONFIRMATION_POLL_MS = 2000;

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
  const current = own?.entitlements?.plan;
  const [query] = useSearchParams();
  const isBackFromStripe = query.has("paid");
  const awaitsWebhook = isBackFromStripe && current === Plan.FREE && !own?.paymentPending;
  const here = useHere();
  const named = useNext();
  const hydrated = useHydrated();
  // Stripe's way back has no room for it.
  const remembered = hydrated && isBackFromStripe ? ownPath(tabStore.read(NEXT_KEY) ?? null) : undefined;
  const next = named ?? remembered;
  function checkOut() {
    tabStore.write(NEXT_KEY, next);
    return visit(client(PlanService).beginCheckout({ locale }));
  }
  useEffect(() => {
    const timer = awaitsWebhook ? setInterval(revalidate, CONFIRMATION_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [awaitsWebhook, revalidate]);
  const visit = async (page: Promise<{ url: string }>) => window.location.assign((await page).url);
  const wasTurnedAway = query.get("reason") === "premium" && current !== Plan.PREMIUM;
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={t.title}>{t.lead}</PageHeading>
      {wasTurnedAway && (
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
      {next && current === Plan.PREMIUM && (
        <Link to={next} className="button button-primary mb-6">
          {t.goOn}
        </Link>
      )}
      <div className="grid gap-5 sm:grid-cols-2">
        {plans.map((offer) => (
          <PlanCard key={offer.plan} offer={offer}>
            {current === undefined ? (
              <Link
                to={withQuery("/create", { next: offer.plan === Plan.PREMIUM ? here : undefined })}
                className={buttonFor(offer.plan)}
              >
                {t.signUp}
              </Link>
            ) : current === offer.plan ? (
              <p className="button bg-primary-soft text-primary">{t.current}</p>
            ) : !paid ? (
              <SwitchButton plan={offer.plan} next={offer.plan === Plan.PREMIUM ? next : undefined} />
            ) : (
              offer.plan === Plan.PREMIUM &&
              !awaitsWebhook &&
              !own?.paymentPending && (
                <ActionButton className="button-primary" onAct={checkOut}>
                  {t.subscribe}
                </ActionButton>
              )
            )}
          </PlanCard>
        ))}
      </div>
      {own?.hasPortal && (
        <ActionButton
          className="button-secondary mx-auto mt-6 flex"
          onAct={() => visit(client(PlanService).openPortal({ locale }))}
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
  const premium = offer.plan === Plan.PREMIUM;
  return (
    <section aria-label={nameOf(offer.plan)} className={`card flex flex-col p-6 ${premium ? "border-primary" : ""}`}>
      <h2 className="text-2xl">{nameOf(offer.plan)}</h2>
      <p className="text-muted">{premium ? t.premiumLead : t.freeLead}</p>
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
    const failure = await run(() =>
      client(PlanService)
        .switchPlan({ plan })
        .then(next ? () => navigate(localise(next), { replace: true }) : revalidate),
    );
    notify(
      failure
        ? { text: t.failed, failed: true, action: { label: t.tryAgain, onClick: switchPlan } }
        : { text: t.updated },
    );
  }

  return (
    <button type="button" className={buttonFor(plan)} disabled={!hydrated || pending} onClick={switchPlan}>
      {t.switchTo(nameOf(plan))}
    </button>
  );
}
